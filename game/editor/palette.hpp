#pragma once

#include <map>
#include "game/editor/model/objects.hpp"
#include "game/gfx/draw_list.hpp"

namespace hairpin::editor {

struct Placeable {
    model::ObjectEntry entry;
    std::string label;
    std::string origin;  ///< such as the theme that it is borrowed from; it is searched too
};

/// Everything that can be placed on a track, with its picture.
class Palette {
public:
    /// Call it each frame. What is on offer depends on the track's theme.
    void follow(const road::Track& track, const std::filesystem::path& file);

    /// The road's items, the theme's own kinds, and then those of the other themes.
    const std::vector<Placeable>& all() const { return all_; }
    /// The names that a scenery rule may give.
    std::vector<std::string> kinds() const;
    const Placeable* chosen() const { return chosen_ < all_.size() ? &all_[chosen_] : nullptr; }
    void choose(std::size_t index) { chosen_ = index; }

    /// Null until its turn comes, as only a few are drawn in a frame.
    gfx::TextureHandle pictureOf(const model::ObjectEntry& entry);
    /// Whether a picture was asked for that is still to be drawn.
    bool busy() const { return drawsLeft_ < 0; }
    /// The least metres from the road's edge: a small thing may stand on the road, and a large one keeps clear of it.
    double clearanceOf(const model::ObjectEntry& entry);

    std::string search;

private:
    struct Sketch {
        gfx::TextureHandle picture;
        double halfWidth = 0;
    };
    const Sketch* sketchOf(const model::ObjectEntry& entry, bool atOnce);

    std::optional<std::filesystem::path> themeFile_;
    std::string theme_;
    std::vector<Placeable> all_;
    std::size_t chosen_ = SIZE_MAX;
    std::map<std::string, Sketch> sketches_;
    int drawsLeft_ = 0;
};

/// Nothing for no picture.
void paintThumbnail(gfx::DrawList& list, const gfx::TextureHandle& picture, gfx::Rect area);

}  // namespace hairpin::editor
