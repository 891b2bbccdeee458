#pragma once

#include "game/themes/figure.hpp"
#include "game/themes/theme.hpp"

namespace hairpin::themes {

inline constexpr std::string_view kCommonTheme = "common";

struct SpriteSource {
    gfx::Texture picture;
    float height = 0;
    float shadow = 0;
    bool glows = false;
    bool mirrors = true;
};

struct KindSource {
    std::vector<Figure> figures;
    std::vector<SpriteSource> sprites;
};

using KindSources = std::map<std::string, KindSource, std::less<>>;

struct LayerSource {
    std::string kind;
    BackdropLayer layer;  ///< without its artwork
};

/// A theme's files laid over those of its bases, before a time of day is chosen.
struct ThemeSource {
    road::TimeOfDay time = road::TimeOfDay::Day;
    road::Weather weather = road::Weather::Clear;
    std::array<Sky, road::kTimeNames.size()> skies;
    Palette palette;
    Landform land;
    Architecture buildings;
    KindSources kinds;
    KindSources backdropKinds;
    std::vector<LayerSource> backdrop;
    std::vector<RunRecipe> runs;
    std::vector<std::filesystem::path> files;
    /// If set beforehand, only these kinds are drawn and the others just named. The backdrop and recipes are skipped.
    std::optional<KindNames> only;
};

/// Reads a theme file, after its bases. The source is complete only if there were no errors.
void readThemeFile(const std::filesystem::path& file, ThemeSource& source, road::Diagnostics& diagnostics);

/// A theme file's kinds, of which only the wanted ones have their shapes. None if there were errors.
KindSources readKinds(const std::filesystem::path& file, KindNames wanted, road::Diagnostics& diagnostics);

std::filesystem::path builtInThemeFile(std::string_view name);
/// What is wrong with a name that is not a built-in theme's; nothing for one that is.
std::optional<std::string> refuseThemeName(std::string_view name);
/// What is wrong with a name that is not among the kinds; nothing for one that is.
std::optional<std::string> refuseKind(std::string_view name, const KindSources& kinds);

}  // namespace hairpin::themes
