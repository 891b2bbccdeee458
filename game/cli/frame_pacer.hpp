#pragma once

#include <algorithm>
#include <chrono>

namespace hairpin::cli {

/// Says when each frame is due. Frames are counted from the last one's due time, not from when it really began, so
/// that oversleeping costs no rate; and after a slow frame there is no rush to catch up.
class FramePacer {
public:
    using Clock = std::chrono::steady_clock;

    /// Call when a frame's work is done.
    Clock::time_point nextDue(Clock::time_point now, int framesPerSecond) {
        due_ = std::max(due_ + Clock::duration(std::chrono::seconds(1)) / framesPerSecond, now);
        return due_;
    }

private:
    Clock::time_point due_;
};

}  // namespace hairpin::cli
