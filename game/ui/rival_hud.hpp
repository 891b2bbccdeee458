#pragma once

#include "game/modes/contest.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::ui {

/// About how many seconds one car is behind another.
double secondsBehind(const sim::Car& car, const sim::Car& leader);

/// The names of the cars one place ahead and one behind, with the gaps to them.
void drawGaps(Canvas& canvas, gfx::Point corner, const modes::Contest& contest, const sim::Race& race, int car);

/// 0 to 1: how urgently a driver should be told of another car, `behind` metres back.
double threatOf(const sim::Car& other, const sim::Car& car, double behind);

/// An arrow at the foot of the screen for each car that is coming up, on the side where it is.
void drawChasers(Canvas& canvas, const modes::Contest& contest, const sim::Race& race, int car);

}  // namespace hairpin::ui
