#pragma once

#include "game/sim/race.hpp"

namespace hairpin::sim {

/// Holds a car inside the walls, the shore or the end of the run-off, at a cost in speed.
void keepWithinWalls(Race& race, int index, const road::Road& road);

/// Stops a car at any solid prop that it has touched since it was at `before`.
void hitProps(Race& race, int index, const Body& before, const road::Road& road);

}  // namespace hairpin::sim
