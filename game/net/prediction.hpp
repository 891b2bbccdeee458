#pragma once

#include "game/net/follower.hpp"
#include "game/net/input_history.hpp"
#include "game/net/snapshot.hpp"

namespace hairpin::net {

/// Vehicles are numbered through the cars and on through the traffic.
inline int vehicleCount(const sim::Race& race) {
    return race.carCount + race.trafficCount;
}
template <typename Race>
auto& vehicleOf(Race& race, int index) {
    using Body = std::conditional_t<std::is_const_v<Race>, const sim::Body, sim::Body>;
    if (index < race.carCount) return static_cast<Body&>(race.carSlots[index]);
    return static_cast<Body&>(race.trafficSlots[index - race.carCount]);
}

Motion motionOf(const sim::Body& body, double sidewaysSpeed, const road::Road& road);

/// The race as it will be when the player's input reaches the server. It is the newest snapshot, run on by the
/// ordinary simulation with the player's inputs since, while every other car keeps its last one.
class Prediction {
public:
    /// The most that it runs ahead of the newest snapshot.
    static constexpr int kLongestTicks = sim::ticksIn(1.5);

    Prediction(const road::Road& road, const sim::Race& start, int car);

    void advance(sim::Input input);
    /// Starts again from the server's state, and replays up to `tick`. Returns how far the player's car moved.
    double reconcile(const sim::Race& truth, int tick);

    const sim::Race& race() const { return race_; }
    const InputHistory& inputs() const { return inputs_; }
    /// Where to draw a vehicle, with what is left of its corrections.
    road::Vec2 place(int vehicle) const;

private:
    void step();
    Motion motion(int vehicle) const;
    double now() const { return race_.tick * sim::kTickSeconds; }

    const road::Road* road_;
    sim::Race race_;
    int car_;
    InputHistory inputs_;
    std::vector<Correction> corrections_;
};

}  // namespace hairpin::net
