#pragma once

#include "game/modes/timed_score.hpp"

namespace hairpin::modes {

/// Each vehicle that is passed cleanly counts one.
class OvertakingRules : public TimedScoreRules {
public:
    OvertakingRules(const road::Road& road, const RaceConfig& config) : TimedScoreRules(road, config, kClockShare) {}

private:
    static constexpr double kClockShare = 0.95;
    void score(Tally& tally, const sim::Race& before, const sim::Race& race, int index) const override;
};

}  // namespace hairpin::modes
