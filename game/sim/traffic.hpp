#pragma once

#include "game/sim/race.hpp"

namespace hairpin::sim {

void spawnTraffic(Race& race, const road::Road& road, int count);

/// Traffic keeps its lane, slows for bends and queues behind whatever is in its way.
void moveTraffic(Race& race, const road::Road& road);

}  // namespace hairpin::sim
