#pragma once

#include "game/editor/panel_layout.hpp"
#include "game/editor/plan/plan_camera.hpp"

namespace hairpin::testing {

/// Its points lie at the extremes of its curve, and the second is on line 6.
inline constexpr const char* kDiamondTrack = R"(# Mine.
name = "Diamond"
closed = true
points = [
  [0, -200],
  [-200, 0],  # west
  [0, 200],
  [200, 0],
]
)";
/// On the diamond's curve, halfway from its third point to its fourth.
inline constexpr road::Vec2 kOnDiamond{125, 125};

/// How the editor shows the diamond when it has just been opened in a window of this size.
inline editor::PlanCamera diamondCamera(gfx::Point windowSize) {
    editor::PlanCamera camera;
    camera.area = editor::PanelLayout(windowSize).plan;
    camera.fit({{-200, -200}, {200, 200}});
    return camera;
}

}  // namespace hairpin::testing
