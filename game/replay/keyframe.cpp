#include "game/replay/keyframe.hpp"

#include "road/spline/cubic.hpp"

namespace hairpin::replay {
namespace {

using enum Keyframe::Channel;

/// A vehicle this far from where its speed would take it has been put somewhere else.
constexpr double kLeapMetres = 30;
/// Traffic shows its brake lights when it wants to go this much slower.
constexpr double kBrakingMargin = 1;

Keyframe keyframeOfBody(const sim::Body& body) {
    Keyframe keyframe;
    keyframe.set(Speed, body.speed);
    keyframe.set(Distance, body.distance);
    keyframe.set(Offset, body.offset);
    return keyframe;
}

void placeBody(sim::Body& body, const Tween& tween) {
    body.speed = tween.linear(Speed);
    body.distance = tween.distance();
    body.offset = tween.offset();
}

}  // namespace

void Keyframe::set(Channel channel, double value) {
    const Scale& scale = kScales[channel];
    steps[channel] =
        static_cast<std::int32_t>(std::clamp<double>(std::round(value * scale.stepsPerUnit), scale.least, scale.most));
}

Keyframe Keyframe::of(const sim::Car& car) {
    Keyframe keyframe = keyframeOfBody(car);
    keyframe.set(Brake, car.input.brake());
    keyframe.set(SidewaysSpeed, car.sidewaysSpeed);
    keyframe.set(SteerSpeed, car.steerSpeed);
    keyframe.set(Slide, car.slide);
    keyframe.set(Throttle, car.input.throttle());
    keyframe.set(Boosting, car.boostTicks > 0 ? 1 : 0);
    keyframe.set(BoostCharge, car.boostCharge);
    keyframe.set(Slipstream, car.slipstream);
    keyframe.set(OffRoad, car.offRoad);
    keyframe.set(ScrapeSide, car.scrapeSide);
    keyframe.set(Spin, static_cast<double>(car.spinTicks) / sim::kSpinTicks);
    keyframe.set(Shielded, car.shieldTicks > 0 ? 1 : 0);
    return keyframe;
}

Keyframe Keyframe::of(const sim::TrafficVehicle& vehicle) {
    Keyframe keyframe = keyframeOfBody(vehicle);
    keyframe.set(Brake, vehicle.wantedSpeed < vehicle.speed - kBrakingMargin ? 1 : 0);
    return keyframe;
}

double Tween::distance() const {
    const double travelled = to[Distance] - from[Distance];
    if (std::abs(travelled - from[Speed] * seconds) > kLeapMetres) return nearest(Distance);
    // Fritsch and Carlson's limit on the slopes: after a crash the curve would otherwise run on and come back.
    const double fastest = seconds > 0 ? 3 * std::max(travelled, 0.0) / seconds : 0;
    return road::hermite(from[Distance], std::min(from[Speed], fastest), to[Distance], std::min(to[Speed], fastest),
                         seconds)
        .point(share);
}

double Tween::offset() const {
    // Against a wall a car is pushed sideways without moving, and traffic has no record of its sideways speed.
    const double mean = seconds > 0 ? (to[Offset] - from[Offset]) / seconds : 0;
    const auto slope = [&](const Keyframe& end) {
        return end.steps[ScrapeSide] != 0 || end.steps[SidewaysSpeed] == 0 ? mean : end[SidewaysSpeed];
    };
    return road::hermite(from[Offset], slope(from), to[Offset], slope(to), seconds).point(share);
}

void Tween::applyTo(sim::Car& car) const {
    placeBody(car, *this);
    car.sidewaysSpeed = linear(SidewaysSpeed);
    car.steerSpeed = linear(SteerSpeed);
    car.slide = linear(Slide);
    car.input = sim::Input(
        {.steer = car.steerSpeed / car.handling.steering, .throttle = linear(Throttle), .brake = linear(Brake)});
    car.boostTicks = static_cast<int>(nearest(Boosting));
    car.boostCharge = to[BoostCharge] < from[BoostCharge] ? nearest(BoostCharge) : linear(BoostCharge);
    car.slipstream = linear(Slipstream);
    car.offRoad = linear(OffRoad);
    car.scrapeSide = static_cast<int>(nearest(ScrapeSide));
    car.shieldTicks = static_cast<int>(nearest(Shielded));
    // A spin runs down from whole, so one that begins here is counted back from the later keyframe.
    const double spin =
        to[Spin] > from[Spin] ? to[Spin] + (1 - share) * seconds / (sim::kSpinTicks * sim::kTickSeconds) : linear(Spin);
    car.spinTicks = spin > 1 ? 0 : static_cast<int>(spin * sim::kSpinTicks);
}

void Tween::applyTo(sim::TrafficVehicle& vehicle) const {
    placeBody(vehicle, *this);
    vehicle.wantedSpeed = vehicle.speed - 2 * kBrakingMargin * nearest(Brake);
}

}  // namespace hairpin::replay
