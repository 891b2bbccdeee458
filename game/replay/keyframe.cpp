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
    keyframe.set(Spin, car.spinLeft());
    keyframe.set(Tumbling, car.tumbling ? 1 : 0);
    keyframe.set(Height, car.height);
    keyframe.set(Airborne, car.airborne() ? 1 : 0);
    keyframe.set(SlideHeld, car.slideTicks * sim::kTickSeconds);
    keyframe.set(Kicking, car.kickTicks > 0 ? 1 : 0);
    keyframe.set(Slick, car.slickTicks > 0 ? 1 : 0);
    keyframe.set(Shielded, car.shieldTicks > 0 ? 1 : 0);
    return keyframe;
}

Keyframe Keyframe::of(const sim::TrafficVehicle& vehicle) {
    Keyframe keyframe = keyframeOfBody(vehicle);
    keyframe.set(Brake, std::abs(vehicle.wantedSpeed) < std::abs(vehicle.speed) - kBrakingMargin ? 1 : 0);
    return keyframe;
}

double Tween::distance() const {
    const double travelled = to[Distance] - from[Distance];
    if (std::abs(travelled - from[Speed] * seconds) > kLeapMetres) return nearest(Distance);
    // Fritsch and Carlson's limit on the slopes: after a crash the curve would otherwise run on and come back.
    const double fastest = seconds > 0 ? 3 * travelled / seconds : 0;
    // In a bend a car covers more or less of the centreline than its speed says.
    const double bySpeed = (from[Speed] + to[Speed]) / 2 * seconds;
    const double progress = bySpeed != 0 ? std::clamp(travelled / bySpeed, 0.8, 1.25) : 1;
    const auto slope = [=](double speed) {
        return std::clamp(speed * progress, std::min(fastest, 0.0), std::max(fastest, 0.0));
    };
    return road::hermite(from[Distance], slope(from[Speed]), to[Distance], slope(to[Speed]), seconds).point(share);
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
    car.height = linear(Height);
    car.climb = seconds > 0 ? (to[Height] - from[Height]) / seconds : 0;
    car.flightTicks = static_cast<int>(nearest(Airborne));
    car.slideTicks = sim::ticksIn(to[SlideHeld] < from[SlideHeld] ? nearest(SlideHeld) : linear(SlideHeld));
    car.kickTicks = static_cast<int>(nearest(Kicking));
    car.slickTicks = static_cast<int>(nearest(Slick));
    car.tumbling = from[Tumbling] + to[Tumbling] > 0;
    const int whole = car.tumbling ? sim::kTumbleTicks : sim::kSpinTicks;
    // A spin runs down from whole, so one that begins here is counted back from the later keyframe.
    const double spin =
        to[Spin] > from[Spin] ? to[Spin] + (1 - share) * seconds / (whole * sim::kTickSeconds) : linear(Spin);
    car.spinTicks = spin > 1 ? 0 : static_cast<int>(spin * whole);
}

void Tween::applyTo(sim::TrafficVehicle& vehicle) const {
    placeBody(vehicle, *this);
    vehicle.wantedSpeed = nearest(Brake) > 0 ? 0 : vehicle.speed;
}

}  // namespace hairpin::replay
