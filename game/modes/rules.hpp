#pragma once

#include "game/sim/race.hpp"

namespace hairpin::modes {

/// The first player's clock and score. Plain data, like the race that it goes with.
struct Tally {
    static constexpr double kLowSeconds = 5;

    double timeLeft = 0;
    double points = 0;
    int chain = 0;      ///< multiplies the next points that are earned
    bool over = false;  ///< the rules have ended the race short of its finish

    /// What the last tick brought.
    double secondsGained = 0;
    int passPoints = 0;
    bool closePass = false;

    int score() const { return static_cast<int>(points); }
};

/// What a mode adds to the race on one road. It holds nothing that changes: that is all in the Tally, so that
/// rewinding and seeking restore it.
class Rules {
public:
    virtual ~Rules() = default;

    virtual Tally start() const { return {}; }
    /// What the car is given of what its player presses.
    virtual sim::Input limit(sim::Input input, const Tally& /*tally*/) const { return input; }
    /// Call after each tick.
    virtual void update(Tally& tally, const sim::Race& before, const sim::Race& race, int car) const = 0;
};

}  // namespace hairpin::modes
