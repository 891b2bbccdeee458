#pragma once

#include "game/sim/air.hpp"

namespace hairpin::sim {

inline constexpr int kSlickTicks = ticksIn(0.9);

/// Gives a car the effects of the items that it has run onto since it was at `before`, and returns what it is on.
Footing meetItems(Car& car, const Body& before, const road::Road& road, Reporter report);

}  // namespace hairpin::sim
