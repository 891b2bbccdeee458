#pragma once

#include <deque>
#include <string>

#include "game/modes/contest.hpp"
#include "game/replay/input_tape.hpp"
#include "game/replay/keyframe_race.hpp"

namespace hairpin::replay {

/// Shows a replay as a contest that can be moved to any tick at once.
///
/// A second, unseen contest scouts ahead on the inputs, checks itself against the keyframes and leaves snapshots to
/// seek to. As far as it has got, the race shown is simulated too. Beyond that, or if the race no longer repeats, it is
/// made from the keyframes.
class Playback {
public:
    /// The course is the replay's own, from courseOf().
    Playback(Replay replay, const std::shared_ptr<const content::Course>& course);
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;

    /// On by one tick. False if it has ended.
    bool step();
    void seek(int tick);
    /// Lets the scout get on by some ticks. Call it when there is time to spare.
    void scout(int ticks);

    const Replay& replay() const { return replay_; }
    const modes::Contest& contest() const { return shown_; }
    int tick() const { return shown_.race().tick; }
    bool ended() const { return tick() == replay_.ticks; }
    /// Whether the state shown is exactly the one that was raced.
    bool exact() const { return exact_; }
    /// Why none of it is, if that is so.
    const std::optional<std::string>& whyInexact() const { return whyInexact_; }
    /// The splits of a car's quickest lap, as Ghost gives them; none if it finished no lap.
    std::vector<double> bestSplits(int car) const;

private:
    bool matchesKeyframes(const sim::Race& race) const;
    /// Whether the inputs are known to be good up to a tick. It waits for the scout only if that is near.
    bool scouted(int tick);

    Replay replay_;
    InputTape tape_;
    modes::Contest shown_;
    std::size_t route_;
    KeyframeRace keyframes_;
    std::optional<std::string> whyInexact_;
    std::optional<modes::Contest> scout_;  ///< unless it has gone astray
    std::deque<modes::Contest::Snapshot> snapshots_;
    int scoutedTicks_ = -1;
    bool exact_ = false;
};

}  // namespace hairpin::replay
