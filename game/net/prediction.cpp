#include "game/net/prediction.hpp"

#include "game/sim/movement.hpp"

namespace hairpin::net {

Motion motionOf(const sim::Body& body, double sidewaysSpeed, const road::Road& road) {
    return {{body.offset, body.distance}, {sidewaysSpeed, body.speed / sim::stretchAt(body, road)}};
}

Prediction::Prediction(const road::Road& road, const sim::Race& start, int car)
    : road_(&road), race_(start), car_(car), corrections_(vehicleCount(start)) {}

void Prediction::advance(sim::Input input) {
    inputs_.set(race_.tick, input);
    step();
}

void Prediction::step() {
    std::array<sim::Input, sim::kMaxCars> inputs;
    for (int car = 0; car < race_.carCount; ++car) {
        sim::Input::Controls held = race_.carSlots[car].input.controls();
        held.boost = false;  // the others' charge is not known
        inputs[car] = sim::Input(held);
    }
    // After the line the server drives the player's car too.
    if (!race_.carSlots[car_].finished) inputs[car_] = inputs_.at(race_.tick).value_or(inputs[car_]);
    sim::step(race_, *road_, inputs);
}

Motion Prediction::motion(int vehicle) const {
    const sim::Body& body = vehicleOf(race_, vehicle);
    if (vehicle >= race_.carCount) return {{body.offset, body.distance}, {0, body.speed}};
    return motionOf(body, race_.carSlots[vehicle].sidewaysSpeed, *road_);
}

double Prediction::reconcile(const sim::Race& truth, int tick) {
    std::vector<Motion> before(corrections_.size());
    for (int i = 0; i < vehicleCount(race_); ++i) before[i] = motion(i);
    const int tickBefore = race_.tick;
    race_ = truth;
    while (race_.tick < tick) step();
    for (int i = 0; i < vehicleCount(race_); ++i) {
        // When time itself jumps, as after a stall, there is no path to stay smooth along.
        if (race_.tick != tickBefore || isLeap(motion(i).place.y - before[i].place.y, 0)) {
            corrections_[i] = {};
        } else {
            corrections_[i].add(now(), before[i], motion(i));
        }
    }
    return race_.tick == tickBefore ? length(motion(car_).place - before[car_].place) : 0;
}

road::Vec2 Prediction::place(int vehicle) const {
    const sim::Body& body = vehicleOf(race_, vehicle);
    return road::Vec2{body.offset, body.distance} + corrections_[vehicle].at(now()).place;
}

}  // namespace hairpin::net
