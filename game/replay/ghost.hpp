#pragma once

#include <optional>
#include <string>

#include "game/replay/replay.hpp"

namespace hairpin::replay {

/// One lap to race against. It is made of keyframes alone, so it outlasts any change of the rules.
class Ghost {
public:
    struct Pose {
        double distance = 0;  ///< into the lap; negative on the grid
        double offset = 0;
        double speed = 0;
        double sidewaysSpeed = 0;
        double slide = 0;
        double height = 0;
        bool braking = false;
        bool boosting = false;
    };

    /// The first player's best lap that counts, if there is one and no car was modified.
    static std::optional<Ghost> ofBestLap(const Replay& replay);

    /// One of the first player's completed laps, whether or not it counts.
    Ghost(const Replay& replay, std::size_t lap);

    double lapTime() const { return splits_.back(); }
    /// The time into the lap at each checkpoint, and then the lap's.
    const std::vector<double>& splits() const { return splits_; }
    std::uint64_t roadHash() const { return roadHash_; }
    const modes::Entrant& entrant() const { return entrant_; }
    /// Nothing before the lap begins or after it ends.
    std::optional<Pose> at(double secondsIntoLap) const;

private:
    modes::Entrant entrant_;
    std::uint64_t roadHash_ = 0;
    std::vector<double> splits_;
    std::vector<Keyframe> keyframes_;  ///< from the one before the lap to the one after it
    int ticks_ = 0;                    ///< that they span
    double startTick_ = 0;             ///< of the lap, from the first of them
    double startDistance_ = 0;
};

/// Why Ghost::ofBestLap gives nothing.
std::string whyNoGhost(const Replay& replay);

}  // namespace hairpin::replay
