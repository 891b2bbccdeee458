#pragma once

#include <span>
#include "game/world/land/ground_plan.hpp"

namespace hairpin::world {

/// Puts a track's `land` in place of the lie that its heights suggest, and notes its woods, fields and buildings.
void noteGivenLand(const road::Track& track, const Stations& stations, std::span<StationPlan> plans);

/// Brings each shore in to where the track's areas of water begin.
void floodGivenWater(const road::Track& track, const Stations& stations, std::span<StationPlan> plans);

}  // namespace hairpin::world
