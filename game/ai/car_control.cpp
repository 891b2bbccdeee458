#include "game/ai/car_control.hpp"

#include "game/sim/movement.hpp"

namespace hairpin::ai {
namespace {

constexpr double kSteeringLead = 0.06;
constexpr double kClosingRate = 4;
/// Changing line no faster than this, beyond what the bend needs, looks like driving and not like dodging.
constexpr double kLineChangeSpeed = 7;
constexpr double kSlideLoad = 0.92;
constexpr double kSavingSeconds = 0.22;

sim::Grip gripUnder(const sim::Car& car, const road::Road& road) {
    return gripOn(road.segmentAt(car.distance).surface, car.handling);
}

double driftAhead(const sim::Car& car, const road::Road& road, double seconds) {
    return sim::driftSpeed(car.speed, road.curvatureAt(car.distance + car.speed * seconds));
}

}  // namespace

double steerTowards(const sim::Car& car, const road::Road& road, double offset) {
    const sim::Grip grip = gripUnder(car, road);
    const double limit = sim::steeringLimit(car, grip);
    if (limit == 0) return 0;
    const double closing = (offset - car.offset) * kClosingRate * grip.response;
    const double wanted =
        driftAhead(car, road, kSteeringLead / grip.response) + std::clamp(closing, -kLineChangeSpeed, kLineChangeSpeed);
    return std::clamp(wanted / limit, -1.0, 1.0);
}

bool needsSlide(const sim::Car& car, const road::Road& road) {
    const double load = std::max(std::abs(driftAhead(car, road, 0)), std::abs(driftAhead(car, road, 0.15)));
    return load > kSlideLoad * car.handling.steering * gripUnder(car, road).steering;
}

double savingSpeed(const sim::Car& car, const road::Road& road) {
    const double curvature = road.curvatureAt(car.distance);
    const double outwards = -road::sign(curvature);
    const double soon = (car.offset + car.sidewaysSpeed * kSavingSeconds) * outwards;
    if (soon <= usableHalfWidth(road, car.distance)) return 1e3;
    const double hold = 0.9 * sim::steeringLimit(car, gripUnder(car, road));
    return std::max(4.0, std::sqrt(hold / (sim::kDriftSeconds * std::abs(curvature))));
}

bool worthBoosting(const sim::Car& car, const RacingPlan& plan) {
    if (car.boostCharge < 1 || car.boostTicks > 0 || car.offRoad > 0 || car.speed < 25) return false;
    for (double ahead = 0; ahead < 240; ahead += 30) {
        if (plan.speedAt(car.distance + ahead) < car.handling.topSpeed * 1.08) return false;
    }
    return true;
}

sim::Input driveRival(const Situation& situation, const Skill& skill) {
    const sim::Car& car = situation.race.carSlots[situation.index];
    const road::Road& road = situation.road;
    const Aim aim = chooseAim(situation, car, skill);
    const bool pastTheEnd = !road.closed && car.distance > road.length();
    const double excess = car.speed - (pastTheEnd ? -1 : std::min(aim.speed, savingSpeed(car, road)));
    return sim::Input({.steer = steerTowards(car, road, aim.offset),
                       .throttle = road::ramp(excess, 0.3, -0.3),
                       .brake = road::ramp(excess, 0.6, 2.0) * (pastTheEnd ? 0.5 : 1),
                       .slide = skill.slides && needsSlide(car, road),
                       .boost = skill.boosts && aim.clearAhead && !car.finished && worthBoosting(car, situation.plan)});
}

}  // namespace hairpin::ai
