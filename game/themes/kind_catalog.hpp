#pragma once

#include "game/themes/theme.hpp"

/// What a track's scenery rules can place, for palettes and listings. None of it needs a display.
namespace hairpin::themes {

struct PlaceableKind {
    std::filesystem::path themeFile;
    std::string theme;  ///< the built-in theme that has it; empty for a theme of the user's
    std::string kind;
    bool spansRoad = false;  ///< it is placed with side = "over"
    bool common = false;     ///< the one drawing that all themes share unless they have their own

    /// What a rule's `kind` must be to get this very picture: `alpine/landmark`.
    std::string name() const { return theme.empty() ? kind : theme + "/" + kind; }
};

/// The kinds of every built-in theme, in the order in which bare names are borrowed. Backdrops and the race's own signs
/// are left out. It draws nothing, and reads the files only once.
const std::vector<PlaceableKind>& builtInKinds();

/// The same for a theme file of the user's, as it is now. Empty if it is broken.
std::vector<PlaceableKind> kindsOfThemeFile(const std::filesystem::path& file);

/// One kind's variants in daylight, without loading the rest of its theme. Empty if they cannot be read.
SceneryKind artworkOf(const PlaceableKind& kind);

/// A square picture, clear around the artwork, which stands on its bottom edge. Colours are not premultiplied.
gfx::Texture thumbnailOf(const Artwork& artwork, int side);

}  // namespace hairpin::themes
