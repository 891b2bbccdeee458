#include "game/sim/movement.hpp"
#include "game/sim/hits.hpp"
#include "game/sim/item_contact.hpp"
#include "game/sim/slide.hpp"

namespace hairpin::sim {
namespace {

using road::approach;
using road::ramp;

constexpr double kSteeringSeconds = 0.12;

/// Acceleration would fade to nothing at this multiple of the top speed.
constexpr double kPowerFade = 1.125;
constexpr double kCoastingDrag = 7;
constexpr double kOverspeedDrag = 7;
constexpr double kGravity = 9.8;
/// Steeper counts as this, so that any import can still be climbed.
constexpr double kSteepestFelt = 0.4;
/// A slope moves the top speed by its own share, up to this.
constexpr double kMostSlopeGain = 0.13;

constexpr double kOffRoadDrag = 68;
constexpr double kOffRoadSteeringLoss = 0.45;
constexpr double kOffRoadSpeedShare = 1.0 / 3;

constexpr double kSlideDrag = 3.6;

constexpr double kChargePerSlipstreamSecond = 0.2;
constexpr double kBoostThrust = 17;
constexpr double kKickThrust = 13;
constexpr double kKickGain = 0.06;
constexpr double kSlipstreamGain = 0.06;
constexpr double kSlipstreamThrust = 2.5;

/// Sideways speed changes by at most this much a second in the air.
constexpr double kAirResponse = 9;

void updateBoost(Car& car, Input input, Reporter report) {
    earnBoost(car, car.slipstream * kChargePerSlipstreamSecond * kTickSeconds);
    if (input.boost() && car.boostTicks == 0 && car.boostCharge >= 1) {
        car.boostCharge -= 1;
        car.boostTicks = kBoostTicks;
        report(EventKind::Boost);
    }
}

void updateSpeed(Car& car, Input input, const Grip& grip, double slope) {
    const Handling& handling = car.handling;
    const bool boosting = car.boostTicks > 0;
    const bool kicking = car.kickTicks > 0;
    const double gain = (boosting ? handling.boostGain : kicking ? kKickGain : 0) + car.slipstream * kSlipstreamGain;
    const double top = handling.topSpeed * (1 + gain - std::clamp(slope, -kMostSlopeGain, kMostSlopeGain));
    const double throttle = (boosting ? 1 : input.throttle()) * (1 - input.brake());
    const double thrust = handling.acceleration * std::max(0.0, 1 - car.speed / (top * kPowerFade)) * grip.traction +
                          (boosting  ? kBoostThrust
                           : kicking ? kKickThrust
                                     : 0) +
                          car.slipstream * kSlipstreamThrust;

    double change = throttle * thrust - (1 - throttle) * kCoastingDrag * ramp(car.speed, -40.0, top);
    change -= input.brake() * handling.braking * grip.braking + std::abs(car.slide) * kSlideDrag;
    change -= kGravity * std::clamp(slope, -kSteepestFelt, kSteepestFelt) * ramp(car.speed, 0.0, 5.0);
    const double offRoadTop = handling.topSpeed * kOffRoadSpeedShare * (1 + handling.looseGrip / 2);
    change -= car.offRoad * kOffRoadDrag * ramp(car.speed, 0.85 * offRoadTop, 1.4 * offRoadTop);

    const double seconds = kTickSeconds * (car.airborne() ? kAirControl : 1);
    const double ceiling = std::max(top, car.speed - kOverspeedDrag * seconds);
    car.speed = std::clamp(car.speed + change * seconds, 0.0, ceiling);
}

void drive(Car& car, const road::Road& road, Input input, Reporter report) {
    const Grip grip = gripUnder(car, road);
    const double drift = driftSpeed(car.speed, pullAt(road, car.distance));
    updateSlide(car, input, drift, report);
    updateBoost(car, input, report);
    updateSpeed(car, input, grip, road.slopeAt(car.distance));
    const double response = car.handling.steering / kSteeringSeconds * grip.response;
    car.steerSpeed = approach(car.steerSpeed, input.steer() * steeringLimit(car, grip), response * kTickSeconds);
    const double onGround = car.steerSpeed + car.shoveSpeed - drift;
    car.sidewaysSpeed =
        car.airborne() ? approach(car.sidewaysSpeed, kAirControl * onGround, kAirResponse * kTickSeconds) : onGround;
}

}  // namespace

double steeringLimit(const Car& car, const Grip& grip) {
    const double sliding = 1 + std::abs(car.slide) * car.handling.slideGain;
    const double grass = 1 - car.offRoad * kOffRoadSteeringLoss * (1 - car.handling.looseGrip);
    return car.handling.steering * grip.steering * sliding * grass * std::min(1.0, car.speed / kFullSteeringSpeed);
}

void moveCar(Car& car, const road::Road& road, Input input, Reporter report) {
    for (int* ticks : {&car.boostTicks, &car.spinTicks, &car.shieldTicks, &car.contactTicks, &car.chainTicks,
                       &car.flickTicks, &car.kickTicks, &car.slickTicks}) {
        *ticks = std::max(0, *ticks - 1);
    }
    for (Touch& touch : car.touches) touch.ticks = std::max(0, touch.ticks - 1);
    car.input = input;
    if (car.spinTicks > 0) {
        spin(car, road);
    } else {
        car.tumbling = false;
        drive(car, road, input, report);
    }
    car.shoveSpeed = approach(car.shoveSpeed, 0.0, kShoveFade * kTickSeconds);

    const Body before = car;
    car.distance += car.speed * kTickSeconds / stretchAt(car, road);
    car.offset += car.sidewaysSpeed * kTickSeconds - road.sidestepBetween(before.distance, car.distance);
    updateAir(car, road, meetItems(car, before, road, report), report);

    const double kerbEdge = road.widthAt(car.distance) / 2 + road::kKerbWidth;
    car.offRoad =
        car.airborne() ? 0 : ramp(std::abs(car.offset), kerbEdge - 0.6 * car.halfWidth, kerbEdge + 0.6 * car.halfWidth);
}

}  // namespace hairpin::sim
