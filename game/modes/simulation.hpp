#pragma once

#include <functional>

#include "game/ai/test_driver.hpp"
#include "game/modes/contest.hpp"

namespace hairpin::modes {

/// Runs a contest with one player, at full speed and with a test driver at the wheel, until every car has finished or
/// the rest are getting nowhere. `afterTick` is given the player's input.
void simulate(Contest& contest, ai::DriverKind driver, const std::function<void(sim::Input)>& afterTick = {});

}  // namespace hairpin::modes
