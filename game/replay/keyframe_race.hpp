#pragma once

#include "game/replay/replay.hpp"

namespace hairpin::replay {

/// Makes up the state of a race at any tick from a replay's keyframes and times, with no use of the rules.
class KeyframeRace {
public:
    /// The replay and the road must outlive it. `start` is the race on its grid.
    KeyframeRace(const Replay& replay, const road::Road& road, const sim::Race& start);

    /// With the events of the tick that led to it.
    sim::Race at(int tick) const;
    /// The time into a completed lap at each checkpoint, and then the lap's. A rival's are found from its keyframes.
    std::vector<double> splitsOf(int car, std::size_t lap) const;

private:
    void placeCar(sim::Car& car, const CarRecord& record, int tick) const;
    double splitOf(const CarRecord& record, std::size_t lap, int checkpoint) const;
    void reportProgress(sim::Race& race, int index) const;
    void reportKnocks(sim::Race& race) const;
    void reportFeats(sim::Race& race) const;

    const Replay& replay_;
    const road::Road& road_;
    sim::Race start_;
    double stretch_ = 1;  ///< from recorded distances to the road's, which a later release may build a little longer
};

/// The route that the keyframes take.
std::size_t routeDriven(const Replay& replay, const content::Course& course);

}  // namespace hairpin::replay
