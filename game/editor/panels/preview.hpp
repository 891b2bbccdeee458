#pragma once

#include "game/editor/desk.hpp"
#include "game/render/world_painter.hpp"

namespace hairpin::editor {

/// The road as the game draws it, at a place to scrub.
class Preview {
public:
    explicit Preview(Desk& desk) : desk_(desk) {}
    /// Across the current window, with its scrubber below.
    void show();

private:
    void paint(draw::DrawList& list, draw::Rect area);

    Desk& desk_;
    render::WorldPainter painter_;
};

}  // namespace hairpin::editor
