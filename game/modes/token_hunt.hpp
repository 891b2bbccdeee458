#pragma once

#include "game/modes/timed_score.hpp"

namespace hairpin::modes {

/// Each token counts one.
class TokenHuntRules : public TimedScoreRules {
public:
    TokenHuntRules(const road::Road& road, const RaceConfig& config) : TimedScoreRules(road, config, kClockShare) {}

private:
    static constexpr double kClockShare = 1.05;
    void score(Tally& tally, const sim::Race& before, const sim::Race& race, int index) const override;
};

/// In place of the road's own tokens, so that any road has a hunt.
void layTokenTrails(road::Road& road);

}  // namespace hairpin::modes
