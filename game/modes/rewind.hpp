#pragma once

#include "game/modes/contest.hpp"

namespace hairpin::modes {

/// The last five seconds of a contest.
class Rewind {
public:
    static constexpr int kTicksPerSnapshot = 2;
    static constexpr int kReachTicks = sim::ticksIn(5);

    /// Call before each tick.
    void note(const Contest& contest);
    /// Takes the contest back by one snapshot. False if there are no more.
    bool stepBack(Contest& contest);
    void clear() { count_ = 0; }
    /// How much of the five seconds is there to go back through, 0 to 1.
    double share() const { return static_cast<double>(count_) / kCapacity; }

private:
    static constexpr int kCapacity = kReachTicks / kTicksPerSnapshot;

    std::vector<std::byte> ring_;  ///< snapshots without their empty places for cars, which are most of one
    int next_ = 0;
    int count_ = 0;
};

}  // namespace hairpin::modes
