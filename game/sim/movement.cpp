#include "game/sim/movement.hpp"

namespace hairpin::sim {
namespace {

using road::approach;
using road::ramp;
using road::sign;

constexpr double kSteeringSeconds = 0.12;
constexpr double kShoveFade = 22;
/// Acceleration would fade to nothing at this multiple of the top speed.
constexpr double kPowerFade = 1.125;
constexpr double kCoastingDrag = 7;
constexpr double kOverspeedDrag = 7;
/// Less than Earth's, so that a steep import can still be climbed.
constexpr double kGravity = 7;
constexpr double kSteepestFelt = 0.5;

constexpr double kOffRoadDrag = 68;
constexpr double kOffRoadSteeringLoss = 0.45;
constexpr double kOffRoadSpeedShare = 1.0 / 3;

constexpr double kSlideSeconds = 0.18;
constexpr double kSlideDrag = 2.2;
/// A slide earns boost only while the bend takes this share of the steering, so weaving on a straight earns none.
constexpr double kEarningLoad = 0.45;
constexpr double kChargePerSlideSecond = 0.3;
constexpr double kChargePerSlipstreamSecond = 0.2;
constexpr double kBoostThrust = 17;
constexpr double kSlipstreamGain = 0.06;
constexpr double kSlipstreamThrust = 2.5;

constexpr double kSpinDrag = 70;
constexpr double kSpinExitSpeed = 8;
constexpr double kSpinReturnSpeed = 10;
constexpr int kShieldAfterSpin = ticksIn(1.25);
constexpr int kContactTicks = ticksIn(0.6);
/// Closing more slowly than this on something already touched is leaning on it.
constexpr double kLeaningSpeed = 5;

constexpr double kProgressMetres = 2;
constexpr int kTicksBeforeRescue = ticksIn(1.5);
constexpr int kShieldAfterRescue = ticksIn(2);
/// Less may not move a car at all, which is no reason to rescue one that is touching nothing.
constexpr double kFirmThrottle = 0.5;

void updateSlide(Car& car, Input input) {
    double target = 0;
    if (input.slide() && car.speed > kMinSlideSpeed)
        target = input.steer() != 0 ? sign(input.steer()) : sign(car.slide);
    car.slide = approach(car.slide, target, kTickSeconds / kSlideSeconds);
}

void updateBoost(Car& car, Input input, double drift) {
    const bool earning = car.slide * drift > kEarningLoad * car.handling.steering && car.offRoad == 0;
    const double earned = (earning ? kChargePerSlideSecond : 0) + car.slipstream * kChargePerSlipstreamSecond;
    car.boostCharge = std::min<double>(car.boostCharge + earned * kTickSeconds, kBoostCharges);
    if (input.boost() && car.boostTicks == 0 && car.boostCharge >= 1) {
        car.boostCharge -= 1;
        car.boostTicks = kBoostTicks;
    }
}

void updateSpeed(Car& car, Input input, const Grip& grip, double slope) {
    const Handling& handling = car.handling;
    const bool boosting = car.boostTicks > 0;
    const double top = handling.topSpeed * (1 + (boosting ? handling.boostGain : 0) + car.slipstream * kSlipstreamGain);
    const double throttle = (boosting ? 1 : input.throttle()) * (1 - input.brake());
    const double thrust = handling.acceleration * std::max(0.0, 1 - car.speed / (top * kPowerFade)) * grip.traction +
                          (boosting ? kBoostThrust : 0) + car.slipstream * kSlipstreamThrust;

    double change = throttle * thrust - (1 - throttle) * kCoastingDrag * ramp(car.speed, -40.0, top);
    change -= input.brake() * handling.braking * grip.braking + std::abs(car.slide) * kSlideDrag;
    change -= kGravity * std::clamp(slope, -kSteepestFelt, kSteepestFelt) * ramp(car.speed, 0.0, 5.0);
    const double offRoadTop = handling.topSpeed * kOffRoadSpeedShare * (1 + handling.looseGrip / 2);
    change -= car.offRoad * kOffRoadDrag * ramp(car.speed, 0.85 * offRoadTop, 1.4 * offRoadTop);

    const double ceiling = std::max(top, car.speed - kOverspeedDrag * kTickSeconds);
    car.speed = std::clamp(car.speed + change * kTickSeconds, 0.0, ceiling);
}

void drive(Car& car, const road::Road& road, Input input) {
    const Grip grip = gripOn(road.segmentAt(car.distance).surface, car.handling);
    const double drift = driftSpeed(car.speed, road.curvatureAt(car.distance));
    updateSlide(car, input);
    updateBoost(car, input, drift);
    updateSpeed(car, input, grip, road.slopeAt(car.distance));
    const double response = car.handling.steering / kSteeringSeconds * grip.response;
    car.steerSpeed = approach(car.steerSpeed, input.steer() * steeringLimit(car, grip), response * kTickSeconds);
    car.sidewaysSpeed = car.steerSpeed + car.shoveSpeed - drift;
}

/// How far to the right the car must move to be well on the road.
double wayBackToRoad(const Car& car, const road::Road& road) {
    const double safe = std::max(0.0, road.widthAt(car.distance) / 2 - 2 * car.halfWidth);
    return std::clamp(car.offset, -safe, safe) - car.offset;
}

/// The driver has no say: the car slows and comes back onto the road.
void spin(Car& car, const road::Road& road) {
    car.speed = approach(car.speed, kSpinExitSpeed, kSpinDrag * kTickSeconds);
    car.steerSpeed = car.slide = 0;
    car.sidewaysSpeed = std::clamp(8 * wayBackToRoad(car, road), -kSpinReturnSpeed, kSpinReturnSpeed);
}

}  // namespace

double steeringLimit(const Car& car, const Grip& grip) {
    const double sliding = 1 + std::abs(car.slide) * car.handling.slideGain;
    const double grass = 1 - car.offRoad * kOffRoadSteeringLoss * (1 - car.handling.looseGrip);
    return car.handling.steering * grip.steering * sliding * grass * std::min(1.0, car.speed / kFullSteeringSpeed);
}

void moveCar(Car& car, const road::Road& road, Input input) {
    for (int* ticks : {&car.boostTicks, &car.spinTicks, &car.shieldTicks, &car.contactTicks}) {
        *ticks = std::max(0, *ticks - 1);
    }
    for (Touch& touch : car.touches) touch.ticks = std::max(0, touch.ticks - 1);
    car.input = input;
    if (car.spinTicks > 0) {
        spin(car, road);
    } else {
        drive(car, road, input);
    }
    car.shoveSpeed = approach(car.shoveSpeed, 0.0, kShoveFade * kTickSeconds);

    const double from = car.distance;
    car.distance += car.speed * kTickSeconds / stretchAt(car, road);
    car.offset += car.sidewaysSpeed * kTickSeconds - road.sidestepBetween(from, car.distance);

    const double kerbEdge = road.widthAt(car.distance) / 2 + road::kKerbWidth;
    car.offRoad = ramp(std::abs(car.offset), kerbEdge - 0.6 * car.halfWidth, kerbEdge + 0.6 * car.halfWidth);
}

bool isNewHit(const Car& car, double closingSpeed, int side) {
    const Touch& touch = car.touches[side + 1];
    // A hit in line leaves no closing speed, so any that there is now is new. From the side, the steering keeps it up.
    return touch.ticks == 0 || closingSpeed > kLeaningSpeed + (side == 0 ? 0 : touch.closingSpeed);
}

void registerHit(Race& race, int index, double closingSpeed, int side, bool hard) {
    Car& car = race.carSlots[index];
    Touch& touch = car.touches[side + 1];
    if (hard || isNewHit(car, closingSpeed, side)) {
        touch.closingSpeed = closingSpeed;
        if (!car.finished) ++car.collisions;
        race.report({hard ? EventKind::Crash : EventKind::Bump, index, closingSpeed, side});
    }
    touch.ticks = car.contactTicks = kContactTicks;
    if (!hard) return;
    car.spinTicks = kSpinTicks;
    car.shieldTicks = kSpinTicks + kShieldAfterSpin;
    car.boostTicks = 0;
}

void rescueIfStalled(Race& race, int index, const road::Road& road) {
    Car& car = race.carSlots[index];
    const bool touching = car.contactTicks > 0;
    const bool trying = car.input.brake() == 0 && car.input.throttle() > (touching ? 0 : kFirmThrottle);
    if (std::abs(car.distance - car.stallDistance) > kProgressMetres || (!trying && !touching)) {
        car.stallDistance = car.distance;
        car.stallTicks = 0;
    }
    if (!trying || ++car.stallTicks < kTicksBeforeRescue) return;
    const double away = wayBackToRoad(car, road);
    car.shoveSpeed = sign(away) * std::sqrt(2 * kShoveFade * std::abs(away));  // fades just as it gets there
    car.speed = kSpinExitSpeed;
    car.shieldTicks = kShieldAfterRescue;
    car.stallTicks = 0;
    race.report({EventKind::Rescue, index});
}

}  // namespace hairpin::sim
