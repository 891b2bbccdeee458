#pragma once

#include "game/modes/race_config.hpp"
#include "game/modes/rules.hpp"

namespace hairpin::modes {

/// Scoring until the finish or the end of a clock that nothing extends, whichever comes first.
class TimedScoreRules : public Rules {
public:
    /// The clock allows `share` of the par time.
    TimedScoreRules(const road::Road& road, const RaceConfig& config, double share);

    Tally start() const final { return {.timeLeft = seconds_}; }
    void marshal(sim::Race& race, std::span<sim::Input> inputs, const Tally& tally) const final;
    void update(Tally& tally, const sim::Race& before, const sim::Race& race, int car) const final;

protected:
    /// For one tick.
    virtual void score(Tally& tally, const sim::Race& before, const sim::Race& race, int car) const = 0;

    const road::Road& road_;

private:
    double seconds_;
};

}  // namespace hairpin::modes
