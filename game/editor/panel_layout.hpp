#pragma once

#include "game/gfx/draw_list.hpp"

namespace hairpin::editor {

/// Where the editor's parts lie in its window.
struct PanelLayout {
    explicit PanelLayout(gfx::Point windowSize);

    gfx::Rect toolbar;
    gfx::Rect plan;
    gfx::Rect profiles;
    gfx::Rect side;
    gfx::Rect status;
};

}  // namespace hairpin::editor
