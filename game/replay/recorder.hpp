#pragma once

#include <optional>

#include "game/modes/contest.hpp"
#include "game/replay/replay.hpp"

namespace hairpin::replay {

/// Makes a replay of a contest as it runs.
class Recorder {
public:
    /// Before the contest's first tick.
    explicit Recorder(const modes::Contest& contest);

    /// After each tick, with the inputs that it was given. Allocates nothing in the first quarter of an hour.
    void record(const modes::Contest& contest, std::span<const sim::Input> playerInputs);
    /// Forgets all that came after a tick, when the contest has been restored to it.
    void rewindTo(int tick);
    /// The race so far. Recording can go on afterwards.
    Replay finish(const modes::Contest& contest) const& { return Recorder(*this).finish(contest); }
    /// The same without a copy, which for a long race is large.
    Replay finish(const modes::Contest& contest) &&;

private:
    /// A player at a checkpoint.
    struct Split {
        int tick = 0;
        int car = 0;
        int lap = 0;
        double seconds = 0;
    };

    void appendTick(const modes::Contest& contest, std::span<const sim::Input> playerInputs);
    void noteEvents(const modes::Contest& contest);
    void addResults(Replay& replay, const modes::Contest& contest, const sim::Race& race) const;

    Replay replay_;  ///< without its track, its results and any keyframes off the beat
    std::vector<Split> splits_;
    std::optional<sim::Race> atLimit_;  ///< the race at kMaxTicks
};

}  // namespace hairpin::replay
