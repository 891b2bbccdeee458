#pragma once

#include <algorithm>

#include "game/sim/handling.hpp"

namespace hairpin::sim {

/// Turns frames of any length into whole ticks.
class TickClock {
public:
    /// How many ticks are due after a frame. A long stall is forgiven instead of being raced through unseen.
    int advance(double seconds) {
        constexpr double kLongestFrame = 0.25;
        pending_ += std::clamp(seconds, 0.0, kLongestFrame) * kTicksPerSecond;
        const int due = static_cast<int>(pending_);
        pending_ -= due;
        return due;
    }
    /// How far the picture is from the tick before last towards the last one.
    double blend() const { return pending_; }

private:
    double pending_ = 0;
};

}  // namespace hairpin::sim
