#pragma once

#include "game/ai/racecraft.hpp"
#include "game/modes/race_config.hpp"

namespace hairpin::modes {

/// How a rival drives at a time in its race. `effort`, -1 to 1, is what catch-up asks of it. One whose top speed is
/// `carAdvantage` times the usual lifts at the same speed as any other of its talent.
ai::Skill rivalSkill(const Entrant& rival, double raceTime, double effort, double carAdvantage);

}  // namespace hairpin::modes
