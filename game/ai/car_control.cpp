#include "game/ai/car_control.hpp"

#include "game/sim/movement.hpp"
#include "road/math/random.hpp"

namespace hairpin::ai {
namespace {

constexpr double kSteeringLead = 0.06;  ///< seconds, for steering that is half as quick as on asphalt
constexpr double kClosingRate = 4;      ///< m/s for each metre off the aim
constexpr double kEasingRate = 1.8;     ///< the same for a small move that can wait
/// Changing line no faster than this, beyond what the bend needs, looks like driving and not like dodging.
constexpr double kLineChangeSpeed = 7;

constexpr double kSlideHeldTo = 0.5;
constexpr double kSlideLeadSeconds = 0.15;  ///< a slide takes time to build
constexpr double kHoldingLock = 0.9;        ///< the rest of the steering is kept for corrections
constexpr double kSavingSeconds = 0.22;

constexpr double kSlowestBoost = 25;
constexpr double kBoostedAcceleration = 18;
constexpr double kPayingSeconds = 0.75;
constexpr double kBoostLookSeconds = 0.25;
constexpr double kStoppingBrake = 0.5;  ///< past a stage's finish

double driftAhead(const sim::Car& car, const road::Road& road, double seconds) {
    return sim::driftSpeed(car.speed, sim::pullAt(road, car.distance + car.speed * seconds));
}

sim::Input launchOnCue(const Situation& situation, const Skill& skill) {
    constexpr double kBlipping = 0.4;
    road::Random luck(situation.race.seed + static_cast<std::uint64_t>(situation.index));
    const bool waits =
        luck.chance(skill.launches) && situation.race.tick < situation.race.startTick - sim::kEarlyLaunchTicks / 2;
    return sim::Input({.throttle = waits ? kBlipping : 1});
}

}  // namespace

double steerTowards(const sim::Car& car, const road::Road& road, double offset, double urgency, double lead) {
    const sim::Grip grip = gripUnder(car, road);
    const double limit = sim::steeringLimit(car, grip);
    if (limit == 0) return 0;
    const double miss = offset - car.offset;
    const double closing =
        miss * road::mix(kEasingRate, kClosingRate, std::max(urgency, road::ramp(std::abs(miss), 1.0, 4.0))) *
        grip.response;
    const double wanted = driftAhead(car, road, lead + kSteeringLead * (1 / grip.response - 1)) +
                          std::clamp(closing, -kLineChangeSpeed, kLineChangeSpeed);
    return std::clamp(wanted / limit, -1.0, 1.0);
}

bool needsSlide(const sim::Car& car, const road::Road& road, double slideLoad) {
    const double load =
        std::max(std::abs(driftAhead(car, road, 0)), std::abs(driftAhead(car, road, kSlideLeadSeconds)));
    // One that has begun to count is held to the end of the bend, for its kick.
    const double share = car.slideTicks > 0 ? kSlideHeldTo : slideLoad;
    return !car.airborne() &&
           load > share * car.handling.steering * gripOn(road.segmentAt(car.distance).surface, car.handling).steering;
}

double holdingSpeed(const sim::Car& car, const road::Road& road) {
    const double pull = std::abs(sim::pullAt(road, car.distance));
    if (pull == 0) return kAnySpeed;
    const double hold = kHoldingLock * sim::steeringLimit(car, gripUnder(car, road));
    return std::max(kCrawlingSpeed, std::sqrt(hold / (sim::kDriftSeconds * pull)));
}

double savingSpeed(const sim::Car& car, const road::Road& road) {
    const double outwards = -road::sign(road.curvatureAt(car.distance));
    const double soon = (car.offset + car.sidewaysSpeed * kSavingSeconds) * outwards;
    return soon <= usableHalfWidth(road, car.distance) ? kAnySpeed : holdingSpeed(car, road);
}

bool worthBoosting(const sim::Car& car, const RacingPlan& plan, double slideShare) {
    if (car.boostCharge < 1 || car.boostTicks > 0 || car.offRoad > 0 || car.speed < kSlowestBoost) return false;
    // The extra speed needs time to pay, unless the tank is nearly full and more charge would be lost.
    const double seconds =
        sim::kBoostTicks * sim::kTickSeconds + (car.boostCharge > sim::kBoostCharges - 0.5 ? 0 : kPayingSeconds);
    const double top = car.handling.topSpeed * (1 + car.handling.boostGain);
    double speed = car.speed;
    double distance = car.distance;
    for (int look = 0; look * kBoostLookSeconds < seconds; ++look) {
        speed = std::min(top, speed + kBoostedAcceleration * kBoostLookSeconds);
        distance += speed * kBoostLookSeconds;
        if (plan.speedAt(distance, slideShare) < speed) return false;
    }
    return true;
}

sim::Input driveRival(const Situation& situation, const Skill& skill) {
    if (!situation.race.started()) return launchOnCue(situation, skill);
    const sim::Car& car = situation.race.carSlots[situation.index];
    const road::Road& road = situation.road;
    const Aim aim = chooseAim(situation, car, skill);
    const bool pastTheEnd = !road.closed && car.distance > road.length();
    const double excess = car.speed - (pastTheEnd ? -1 : std::min(aim.speed, savingSpeed(car, road)));
    const bool mayBoost = skill.boosts && aim.clearAhead && !car.finished;
    return sim::Input({.steer = steerTowards(car, road, aim.offset, aim.urgency, sim::kTickSeconds),
                       .throttle = throttleFor(std::max(excess, car.speed - aim.cruise)),
                       .brake = brakeFor(excess) * (pastTheEnd ? kStoppingBrake : 1),
                       .slide = skill.slides && needsSlide(car, road, skill.slideLoad),
                       .boost = mayBoost && worthBoosting(car, situation.plan, skill.slides ? skill.slideShare : 0)});
}

}  // namespace hairpin::ai
