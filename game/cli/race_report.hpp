#pragma once

#include <nlohmann/json_fwd.hpp>

#include "game/modes/race_config.hpp"
#include "game/sim/race.hpp"

namespace hairpin::cli {

/// The `cars` of a JSON report, in grid order.
nlohmann::json carsJson(const modes::RaceConfig& config, const sim::Race& race);

/// A table for people, in finishing order.
void printResults(const modes::RaceConfig& config, const sim::Race& race);

/// The table, or a JSON object of the `cars`, flushed for whoever is waiting on it.
void reportRace(const modes::RaceConfig& config, const sim::Race& race, bool json);

}  // namespace hairpin::cli
