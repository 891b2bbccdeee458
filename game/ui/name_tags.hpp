#pragma once

#include "game/modes/contest.hpp"
#include "game/ui/canvas.hpp"
#include "game/world/world_painter.hpp"

namespace hairpin::ui {

/// Names over the other players, and over the rival who is one place ahead.
void drawNameTags(Canvas& canvas, const modes::Contest& contest, int ownCar, const world::WorldPainter& painter,
                  std::span<const world::Vehicle> vehicles);

}  // namespace hairpin::ui
