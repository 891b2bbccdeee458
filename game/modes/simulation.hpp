#pragma once

#include <functional>

#include "game/ai/test_driver.hpp"
#include "game/modes/contest.hpp"

namespace hairpin::modes {

/// Whether a car is worth waiting for: it has not finished, and has kept up more than a walking pace.
bool gettingSomewhere(const sim::Car& car, const sim::Race& race);
bool anyCarGettingSomewhere(const sim::Race& race);

/// Runs a contest with one player, at full speed and with a test driver at the wheel, until every car has finished or
/// the rest are getting nowhere. `afterTick` is given the player's input. On a tour the driver makes for `route`, or
/// keeps left.
void simulate(Contest& contest, ai::DriverKind driver, const std::function<void(sim::Input)>& afterTick = {},
              const road::Road* route = nullptr);

}  // namespace hairpin::modes
