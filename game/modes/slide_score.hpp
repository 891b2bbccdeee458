#pragma once

#include "game/modes/timed_score.hpp"

namespace hairpin::modes {

/// A slide earns by its speed, its grade and its chain, and is banked when it ends well.
class SlideScoreRules : public TimedScoreRules {
public:
    SlideScoreRules(const road::Road& road, const RaceConfig& config) : TimedScoreRules(road, config, kClockShare) {}

private:
    static constexpr double kClockShare = 1.3;
    void score(Tally& tally, const sim::Race& before, const sim::Race& race, int index) const override;
};

}  // namespace hairpin::modes
