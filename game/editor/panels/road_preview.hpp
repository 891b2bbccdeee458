#pragma once

#include "game/editor/desk.hpp"
#include "game/world/world_painter.hpp"

namespace hairpin::editor {

/// The road as the game draws it, at a place to scrub.
class RoadPreview {
public:
    explicit RoadPreview(Desk& desk) : desk_(desk) {}
    /// Across the current window, with its scrubber below.
    void show();

private:
    void paint(gfx::DrawList& list, gfx::Rect area);

    Desk& desk_;
    world::WorldPainter painter_;
};

}  // namespace hairpin::editor
