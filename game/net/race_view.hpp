#pragma once

#include <deque>
#include <functional>

#include "game/content/level.hpp"
#include "game/net/link_gauge.hpp"
#include "game/net/prediction.hpp"
#include "game/net/protocol.hpp"
#include "game/net/smoothing.hpp"

namespace hairpin::net {

/// Called for each tick of a race. Either may be empty.
struct TickHooks {
    /// What the player does next, given the race as the client predicts it.
    std::function<sim::Input(const sim::Race& race, int car)> input;
    /// The race as it should now be shown, with that tick's events: one for `Contest::adopt`.
    std::function<void(const sim::Race& race)> show;
};

/// One race as a client sees it: its own car predicted, distant ones smoothed through the snapshots, and those near
/// enough to touch brought forward to the player's own time.
class RaceView {
public:
    RaceView(std::shared_ptr<const content::Level> level, Start start);

    /// Each returns false, and changes nothing, if the message does not fit this race.
    bool receive(const Snapshot& snapshot);
    bool receive(const Timing& timing);
    bool receive(const Results& results);

    /// Runs the ticks that are due.
    void update(double seconds, double now, const LinkGauge& gauge, Smoothing method, const TickHooks& hooks);
    /// The last few, to be sent.
    Inputs recentInputs() const;

    const Start& start() const { return start_; }
    const sim::Race& shown() const { return shown_; }
    bool over() const { return over_; }
    double blend() const { return std::clamp(tickDue_, 0.0, 1.0); }

    /// The moment, in seconds from tick 0, that the smoothed places are of.
    double drawnTime() const { return drawnTime_; }
    /// A vehicle's place on its path through the snapshots, before it is brought forward.
    road::Vec2 smoothedPlace(int vehicle) const { return others_[vehicle].smoothed; }
    /// 0 if it is drawn there, and 1 if at the player's own time.
    double nearness(int vehicle) const { return others_[vehicle].nearness; }
    double meanError() const { return meanError_; }
    double meanCorrection() const { return meanCorrection_; }

private:
    struct Other {
        Follower follower;
        road::Vec2 smoothed;
        double nearness = 0;
    };

    void remember(const Snapshot& snapshot);
    void reconcile(int tick);
    void compose(Smoothing method);
    void composeOther(int vehicle, Smoothing method);
    void composeEvents();

    std::shared_ptr<const content::Level> level_;
    Start start_;
    sim::Race known_;  ///< the newest snapshot, with the lap times so far
    bool reconciled_ = true;
    bool over_ = false;
    Prediction prediction_;
    std::vector<Other> others_;
    std::deque<Snapshot> recent_;  ///< from the one that distant cars take their lights and smoke from
    sim::Race shown_;
    std::vector<sim::Event> pendingEvents_;
    double tickDue_ = 0;
    double drawnTime_ = 0;
    double meanError_ = 0;
    double meanCorrection_ = 0;
};

}  // namespace hairpin::net
