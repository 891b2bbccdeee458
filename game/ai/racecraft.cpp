#include "game/ai/racecraft.hpp"

#include "game/ai/car_control.hpp"
#include "game/ai/surroundings.hpp"
#include "road/build/items.hpp"
#include "road/math/random.hpp"

namespace hairpin::ai {
namespace {

/// Of the car's brakes; the rest is for when the car in front brakes too.
constexpr double kFollowingBrakes = 0.4;
/// Gaps are judged from where the car is heading, so a move once begun is the cheapest to go on with.
constexpr double kMomentumSeconds = 0.2;
/// Costs are in metres from the wanted place. Hitting a car alongside outweighs any detour; following one, most.
constexpr double kCostOfMoving = 0.95;
constexpr double kCostOfOverlap = 100;  ///< for each metre
constexpr double kCostOfFollowing = 12;
constexpr double kCostOfNearness = 200;  ///< divided by the room ahead
constexpr double kNearnessPadding = 4;   ///< metres added to that room, to keep the cost finite
/// With less time than this to a vehicle, crossing its path counts as overlapping it by kCrossingDepth metres.
constexpr double kCrossingSeconds = 0.6;
constexpr double kCrossingDepth = 4;
/// A gap may put two wheels on the kerb.
constexpr double kKerbReach = 0.45;
constexpr double kYieldingSpeed = 3;
/// In m/s for each metre by which a following car is too far back, or too close.
constexpr double kClosingUpRate = 3;
constexpr double kDroppingBackRate = 2;
constexpr double kTurnInSeconds = 0.15;
/// A little longer than the steering takes to bring the car to where it aims.
constexpr double kThreadingSeconds = 0.45;
/// The field keeps its columns, and its boost, for this long after the start.
constexpr double kGetawaySeconds = 6;
/// The plan is read this far ahead, as the pedals and the steering take time to act.
constexpr double kSpeedLeadSeconds = 0.05;
constexpr double kLineLeadSeconds = 0.1;
constexpr double kSlipstreamPace = 0.06;  ///< a driver who lifts still takes this much from a tow
constexpr double kClearlyStraight = 1.2;  ///< the planned speed there, as a share of top speed

/// Closing speeds between which getting round a vehicle becomes urgent.
constexpr double kDriftingPast = 6;
constexpr double kRushingPast = 20;

/// Metres before its nose, and from its middle.
constexpr double kForkChosenFrom = 190;
constexpr double kForkMargin = 3;

constexpr int kMistakeTicks = sim::ticksIn(3);
constexpr double kMistakeOverspeed = 1.22;

/// The place across the road that is nearest the wanted one, free, and reachable without crossing a car close by.
double findGap(const Surroundings& seen, const sim::Car& car, double wanted, road::Band allowed) {
    if (seen.blocks().empty()) return wanted;
    const double heading = car.offset + car.sidewaysSpeed * kMomentumSeconds;

    double best = wanted;
    double bestCost = 1e9;  // dearer than any place
    const auto consider = [&](double offset) {
        double cost = std::abs(offset - wanted) + kCostOfMoving * std::abs(offset - heading);
        for (const Block& block : seen.blocks()) {
            if (cost >= bestCost) return;
            const double closing = std::max(0.0, car.speed - block.speed);
            const bool crosses = (offset - block.middle()) * (car.offset - block.middle()) < 0;
            const bool tooLateToCross =
                block.room < (block.covers(car.offset) ? 0 : kNoseClearance + kCrossingSeconds * closing);
            const double depth =
                crosses && tooLateToCross ? kCrossingDepth : std::min(offset - block.from, block.to - offset);
            if (depth <= 0) continue;
            cost += block.room < 0 ? kCostOfOverlap * depth
                                   : std::min(1.0, depth / kSideClearance) *
                                         (kCostOfFollowing + kCostOfNearness / (kNearnessPadding + block.room));
        }
        if (cost >= bestCost) return;
        bestCost = cost;
        best = offset;
    };
    consider(wanted);
    for (const Block& block : seen.blocks()) {
        consider(std::clamp(block.from, allowed.from, allowed.to));
        consider(std::clamp(block.to, allowed.from, allowed.to));
    }
    return best;
}

/// Side by side, it doesn't drift out into the other, and where there is no room for two the one behind drops back.
double speedBeside(const Block& block, const sim::Car& car, const road::Road& road, double offset) {
    const bool squeezed = std::min(offset - block.from, block.to - offset) > kSideClearance / 2;
    const double speed = squeezed && block.gap > 0 ? block.speed - kYieldingSpeed : kAnySpeed;
    const bool onOutside = (block.middle() - car.offset) * road.curvatureAt(car.distance) < 0;
    const bool drifting = onOutside && block.covers(car.offset + car.sidewaysSpeed * 2 * kMomentumSeconds);
    return drifting ? std::min(speed, holdingSpeed(car, road)) : speed;
}

double speedBehind(const Block& block, const sim::Car& car, const road::Road& road, double offset) {
    const auto depthOf = [&](double place) {
        return std::min(place - block.from, block.to - place) - kSideClearance / 2;
    };
    const double depth = std::max(depthOf(car.offset), depthOf(car.offset + car.sidewaysSpeed * kMomentumSeconds));
    const sim::Grip grip = gripOn(road.segmentAt(car.distance).surface, car.handling);
    if (depthOf(offset) <= 0) {
        const bool crosses = (offset - block.middle()) * (car.offset - block.middle()) < 0;
        if (depth <= 0 && !crosses) return kAnySpeed;
        // No need to brake for what it will have steered round by then, with what steering the bend leaves it.
        const double drift =
            sim::driftSpeed(car.speed, sim::pullAt(road, car.distance)) * road::sign(offset - car.offset);
        const double dodgingSpeed = std::clamp(car.handling.steering * grip.steering - drift, 0.5, 5.0);
        const double secondsToClear = kTurnInSeconds / grip.response + std::abs(offset - car.offset) / dodgingSpeed;
        if (block.room - kNoseClearance / 2 > (car.speed - block.speed) * secondsToClear) return kAnySpeed;
    }
    const double room = block.room - kNoseClearance;
    const double brakes = kFollowingBrakes * car.handling.braking * grip.braking;
    return block.speed +
           (room > 0 ? std::min(kClosingUpRate * room, std::sqrt(2 * brakes * room)) : kDroppingBackRate * room);
}

/// The road out to `edge`, or as much of it as leads past whatever stands on it. That may be on the verge.
road::Band allowedBand(const Situation& situation, const sim::Car& car, double edge) {
    const double response = gripOn(situation.road.segmentAt(car.distance).surface, car.handling).response;
    const auto opening =
        situation.plan.passage().openingAhead(car, car.halfLength + car.speed * kThreadingSeconds / response);
    if (const road::Fork* fork = situation.road.forkAt(car.distance); fork != nullptr && car.distance < fork->nose) {
        // No gap in the traffic is worth the wrong branch.
        const double inner =
            road::mix(-edge, kForkMargin, road::ramp(fork->nose - car.distance, kForkChosenFrom, kForkChosenFrom / 2));
        return fork->side > 0 ? road::Band{inner, edge} : road::Band{-edge, -inner};
    }
    if (!opening) return {-edge, edge};
    return {std::clamp(-edge, opening->from, opening->to), std::clamp(edge, opening->from, opening->to)};
}

/// A pure function of the race, so rewinding and replaying repeat the same mistakes.
bool makingMistake(const Situation& situation, const Skill& skill) {
    const auto spell = static_cast<std::uint64_t>(situation.race.tick / kMistakeTicks);
    road::Random luck(situation.race.seed ^ (spell * sim::kMaxCars + situation.index) * 0x2545f4914f6cdd1dU);
    return luck.chance(skill.mistakesPerMinute * kMistakeTicks * sim::kTickSeconds / 60);
}

/// What it would do on an empty road.
Aim plannedAim(const Situation& situation, const sim::Car& car, const Skill& skill) {
    const auto planAhead = [&](double seconds) {
        return situation.plan.speedAt(car.distance + seconds * car.speed, skill.slides ? skill.slideShare : 0);
    };
    const double planned = std::min(planAhead(kSpeedLeadSeconds), planAhead(kSpeedLeadSeconds + skill.brakingMargin));
    // A mistake is running wide, which among solid things would be a crash.
    const bool threading = situation.plan.passage().swerveAt(situation.road.indexAt(car.distance)) > 0;
    const bool lifts = skill.straights < 1 && car.boostTicks == 0;
    return {
        .offset = situation.plan.offsetAt(car.distance + kLineLeadSeconds * car.speed, skill.lineShare, skill.boosts),
        .speed = planned * skill.cornering * (!threading && makingMistake(situation, skill) ? kMistakeOverspeed : 1),
        .cruise = lifts ? car.handling.topSpeed * skill.straights * (1 + kSlipstreamPace * car.slipstream) : kAnySpeed,
        .amongOthers = kAnySpeed,
        .urgency = threading ? 1.0 : 0.0};
}

/// The offset of the first token that there is still time to steer for.
std::optional<double> nextToken(const sim::Car& car, const road::Road& road) {
    constexpr road::Range kSecondsAhead{0.15, 1.1};
    std::optional<double> offset;
    road::forEachItemBetween(road, car.distance + kSecondsAhead.min * car.speed,
                             car.distance + kSecondsAhead.max * car.speed, [&](int index, double) {
                                 if (!offset && road.items[index].kind == road::ItemKind::Token)
                                     offset = road.items[index].offset;
                             });
    return offset;
}

}  // namespace

Aim chooseAim(const Situation& situation, const sim::Car& car, const Skill& skill, double seconds) {
    const road::Road& road = situation.road;
    const double halfWidth = usableHalfWidth(road, car.distance);
    Aim aim = plannedAim(situation, car, skill);
    const Surroundings seen(situation, car, std::min(aim.speed, aim.cruise), seconds);

    const double straightness = road::ramp(aim.speed / car.handling.topSpeed, 1.0, kClearlyStraight);
    if (skill.hunts && seen.tow()) aim.offset = road::mix(aim.offset, *seen.tow(), straightness);
    if (skill.collects) aim.offset = nextToken(car, road).value_or(aim.offset);
    if (skill.defends) aim.offset += straightness * seen.coveringMove();
    const double gettingAway =
        situation.race.carCount > 1 ? road::ramp(situation.race.time(), kGetawaySeconds, 1.0) : 0;
    aim.offset = std::clamp(road::mix(aim.offset, car.offset, gettingAway * straightness), -halfWidth, halfWidth);
    if (seen.queueAhead() || !seen.blocks().empty()) {
        aim.offset = std::clamp(road::approach(car.offset, aim.offset, skill.jostle), -halfWidth, halfWidth);
    }
    if (car.airborne()) aim.offset = std::clamp(car.offset, -halfWidth, halfWidth);  // to land straight
    const road::Band allowed = allowedBand(situation, car, halfWidth + kKerbReach);
    aim.offset = findGap(seen, car, std::clamp(aim.offset, allowed.from, allowed.to), allowed);

    for (const Block& block : seen.blocks()) {
        aim.urgency = std::max(aim.urgency, road::ramp(car.speed - block.speed, kDriftingPast, kRushingPast));
        const auto limit = block.room < 0 ? speedBeside : speedBehind;
        aim.amongOthers = std::min(aim.amongOthers, std::max(kCrawlingSpeed, limit(block, car, road, aim.offset)));
    }
    aim.clearAhead = gettingAway == 0 && !seen.queueAhead() && aim.amongOthers > aim.speed;
    aim.speed = std::min(aim.speed, aim.amongOthers);
    return aim;
}

}  // namespace hairpin::ai
