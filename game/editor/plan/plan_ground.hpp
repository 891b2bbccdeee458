#pragma once

#include "game/editor/desk.hpp"

namespace hairpin::editor {

/// Grey on a straight, through yellow to red in a hairpin.
gfx::Color curvatureColor(double curvature);

/// What lies under the plan's marks: the picture to trace, the grid, and the road at its true width.
void paintGround(gfx::DrawList& list, const Desk& desk);

}  // namespace hairpin::editor
