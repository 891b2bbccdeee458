#pragma once

#include <array>
#include <vector>

#include "game/world/land/ground_plan.hpp"

namespace hairpin::world {

/// The left and the right flank of each station.
std::vector<std::array<Flank, 2>> shapeLand(const Stations& stations, const std::vector<StationPlan>& plans, int seed);

}  // namespace hairpin::world
