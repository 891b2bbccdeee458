#pragma once

#include "game/draw/draw_list.hpp"

namespace hairpin::editor {

/// Where the editor's parts lie in its window.
struct Layout {
    explicit Layout(draw::Point windowSize);

    draw::Rect toolbar;
    draw::Rect plan;
    draw::Rect profiles;
    draw::Rect side;
    draw::Rect status;
};

}  // namespace hairpin::editor
