#pragma once

#include <vector>

#include "game/modes/par_times.hpp"
#include "game/modes/race_config.hpp"
#include "game/sim/race.hpp"

namespace hairpin::modes {

/// One player's clock and score. Plain data, like the race that it goes with.
struct ArcadeState {
    static constexpr int kMostChain = 9;
    static constexpr double kLowSeconds = 5;

    double timeLeft = 0;
    double points = 0;
    int chain = 0;        ///< vehicles passed since the last knock; it multiplies the next pass
    bool timeUp = false;  ///< the clock ran out, and the car has rolled to a stop

    /// What the last tick brought.
    double secondsGained = 0;
    int passPoints = 0;
    bool closePass = false;

    int score() const { return static_cast<int>(points); }
};

/// Racing against a clock that each checkpoint extends.
class ArcadeRules {
public:
    ArcadeRules(const ParTimes& par, Difficulty difficulty);

    ArcadeState start() const;
    /// Out of time the engine dies, but a car that coasts through the next checkpoint is saved.
    static sim::Input limit(sim::Input input, const ArcadeState& state);
    /// Call after each tick.
    void update(ArcadeState& state, const sim::Race& before, const sim::Race& race, int car,
                const road::Road& road) const;

private:
    std::vector<double> allowances_;  ///< for each sector
};

}  // namespace hairpin::modes
