#pragma once

#include "game/sim/race.hpp"

namespace hairpin::sim {

void spawnTraffic(Race& race, const road::Road& road, int count);

/// Traffic keeps its lane, slows for bends and queues behind whatever is in its way.
void moveTraffic(Race& race, const road::Road& road);

/// Passes on to a vehicle as much of a car's knock as its weight lets it take.
void shoveTraffic(TrafficVehicle& vehicle, double forwards, double sideways);

double heightOf(TrafficKind kind);

}  // namespace hairpin::sim
