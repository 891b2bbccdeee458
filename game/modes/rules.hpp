#pragma once

#include <bitset>
#include "game/sim/race.hpp"

namespace hairpin::modes {

/// The first player's clock and score. Plain data, like the race that it goes with.
struct Tally {
    static constexpr double kLowSeconds = 5;

    double timeLeft = 0;
    double points = 0;
    int chain = 0;        ///< multiplies the next points that are earned
    double unbanked = 0;  ///< points that a mistake would still lose
    double lead = 0;      ///< metres ahead of the rival
    std::bitset<sim::kMaxCars> out;
    std::array<std::uint8_t, sim::kMaxCars>
        places{};       ///< that the rules have settled, whatever the road says; 0 for none
    bool over = false;  ///< the rules have ended the race short of its finish

    double overAt = 0;  ///< the race time at which they did
    bool won = false;   ///< they ended it in the player's favour

    /// What the last tick brought.
    double secondsGained = 0;
    int passPoints = 0;  ///< or those of a slide; negative for a penalty
    bool closePass = false;
    int justOut = -1;  ///< a car

    int score() const { return static_cast<int>(points); }
    /// Gives each car that has no place yet the best that is left, in their order on the road.
    void settlePlaces(const sim::Race& race) {
        const auto before = places;
        for (int car = 0; car < race.carCount; ++car) {
            for (int other = 0; other < race.carCount && before[car] == 0; ++other) {
                if (before[other] == 0 && race.carSlots[other].position <= race.carSlots[car].position) ++places[car];
            }
        }
    }
};

/// What a mode adds to the race on one road. It holds nothing that changes: that is all in the Tally, so that
/// rewinding and seeking restore it.
class Rules {
public:
    virtual ~Rules() = default;

    virtual Tally start() const { return {}; }
    /// What the car is given of what its player presses.
    virtual sim::Input limit(sim::Input input, const Tally& /*tally*/) const { return input; }
    /// Lets the rules take cars out of the race, before each tick.
    virtual void marshal(sim::Race& /*race*/, std::span<sim::Input> /*inputs*/, const Tally& /*tally*/) const {}
    /// Call after each tick.
    virtual void update(Tally& tally, const sim::Race& before, const sim::Race& race, int car) const = 0;
};

}  // namespace hairpin::modes
