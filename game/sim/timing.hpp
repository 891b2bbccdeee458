#pragma once

#include "game/sim/race.hpp"

namespace hairpin::sim {

/// Times the checkpoints and laps that a car has passed in this tick. It goes by distance driven and not by touching
/// a line, so a lap is always a whole lap, and it counts however far off the road the car is.
void keepTime(Race& race, int index, double distanceBefore, const road::Road& road);

void rankCars(Race& race);

}  // namespace hairpin::sim
