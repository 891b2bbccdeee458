#include "game/sim/hits.hpp"

#include "game/sim/movement.hpp"
#include "game/sim/slide.hpp"

namespace hairpin::sim {
namespace {

constexpr double kTumblingSpeed = 58;
constexpr double kTumbleDrag = 40;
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

/// How far to the right the car must move to be well on the road.
double wayBackToRoad(const Car& car, const road::Road& road) {
    const double safe = std::max(0.0, road.widthAt(car.distance) / 2 - 2 * car.halfWidth);
    return std::clamp(car.offset, -safe, safe) - car.offset;
}

}  // namespace

Blow blowAt(double speed, double spinning) {
    return speed <= spinning ? Blow::Knock : speed > kTumblingSpeed ? Blow::Tumble : Blow::Spin;
}

void spin(Car& car, const road::Road& road) {
    car.speed = road::approach(car.speed, kSpinExitSpeed, (car.tumbling ? kTumbleDrag : kSpinDrag) * kTickSeconds);
    car.steerSpeed = car.slide = 0;
    car.sidewaysSpeed = std::clamp(8 * wayBackToRoad(car, road), -kSpinReturnSpeed, kSpinReturnSpeed);
}

bool isNewHit(const Car& car, double closingSpeed, int side) {
    const Touch& touch = car.touches[side + 1];
    // A hit in line leaves no closing speed, so any that there is now is new. From the side, the steering keeps it up.
    return touch.ticks == 0 || closingSpeed > kLeaningSpeed + (side == 0 ? 0 : touch.closingSpeed);
}

void registerHit(Race& race, int index, double closingSpeed, int side, Blow blow) {
    const bool hard = blow != Blow::Knock;
    Car& car = race.carSlots[index];
    Touch& touch = car.touches[side + 1];
    if (hard || isNewHit(car, closingSpeed, side)) {
        touch.closingSpeed = closingSpeed;
        if (!car.finished) ++car.collisions;
        race.report({hard ? EventKind::Crash : EventKind::Bump, index, closingSpeed, side});
    }
    touch.ticks = car.contactTicks = kContactTicks;
    if (!hard) return;
    car.tumbling = blow == Blow::Tumble;
    car.spinTicks = car.tumbling ? kTumbleTicks : kSpinTicks;
    car.shieldTicks = car.spinTicks + kShieldAfterSpin;
    car.boostTicks = car.kickTicks = 0;
    spoilSlide(car);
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
    car.shoveSpeed = road::sign(away) * std::sqrt(2 * kShoveFade * std::abs(away));  // fades just as it gets there
    car.speed = kSpinExitSpeed;
    car.shieldTicks = kShieldAfterRescue;
    car.stallTicks = 0;
    race.report({EventKind::Rescue, index});
}

}  // namespace hairpin::sim
