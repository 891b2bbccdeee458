#include "game/ai/racing_plan.hpp"

#include "game/ai/jumps.hpp"
#include "game/sim/movement.hpp"
#include "road/build/ideal_line.hpp"

namespace hairpin::ai {
namespace {

constexpr double kNoLimit = 140;  ///< m/s; above any boosted top speed
constexpr double kBrakingShare = 0.9;
/// The share of the road's usable width that a car may drift across in one bend.
constexpr double kDriftAllowance = 0.46;

using road::Turns;

/// Through a pull that sums to θ in a length W, a car at speed v on full lock S ends up `drift * v * θ - S * W / v`
/// further out than it began. This is the speed at which that equals the allowance, for the worst of several lengths.
double cornerSpeed(const road::Road& road, const Turns& turns, int index, double steering) {
    const double allowance = kDriftAllowance * 2 * usableHalfWidth(road, index * road.segmentLength);
    double speed = kNoLimit;
    for (const int reach : {5, 10, 20, 40, 80}) {
        const double push = sim::kDriftSeconds * std::abs(turns.between(index - reach, index + reach));
        if (push == 0) continue;
        const double hold = steering * 2 * reach * road.segmentLength;
        speed = std::min(speed, (allowance + std::sqrt(allowance * allowance + 4 * push * hold)) / (2 * push));
    }
    return std::max(speed, kCrawlingSpeed);
}

/// Among solid things there is no room to drift, so the steering has to cover both the bend and the swerve.
double threadingSpeed(double pull, double swerve, double steering, const sim::Grip& grip) {
    constexpr double kShareOfSteering = 0.75;
    constexpr double kFastestSwerve = 5;
    const double hold = kShareOfSteering * steering;
    const double push = sim::kDriftSeconds * std::abs(pull);
    const double steerable = 2 * hold / (swerve + std::sqrt(swerve * swerve + 4 * push * hold));
    return std::max(kCrawlingSpeed, std::min(steerable, kFastestSwerve * grip.response / swerve));
}

void addBraking(std::vector<float>& speeds, const road::Road& road, const sim::Handling& handling) {
    // Twice round a loop, so that the first corner's braking reaches back over the start line.
    for (int index = road.closed ? 2 * road.count() : road.count() - 2; index >= 0; --index) {
        const double brakes = kBrakingShare * handling.braking * gripOn(road.segment(index).surface, handling).braking;
        const double next = speeds[road.wrapIndex(index + 1)];
        float& speed = speeds[road.wrapIndex(index)];
        speed = std::min(speed, static_cast<float>(std::sqrt(next * next + 2 * brakes * road.segmentLength)));
    }
}

std::vector<float> planSpeeds(const road::Road& road, const Turns& turns, const Passage& passage,
                              const sim::Handling& handling, double steering) {
    std::vector<float> speeds(road.segments.size());
    for (int index = 0; index < road.count(); ++index) {
        const sim::Grip grip = gripOn(road.segment(index).surface, handling);
        double speed = cornerSpeed(road, turns, index, steering * grip.steering);
        if (const double swerve = passage.swerveAt(index); swerve > 0) {
            speed = std::min(speed,
                             threadingSpeed(sim::pullOn(road, index), swerve, handling.steering * grip.steering, grip));
        }
        speeds[index] = static_cast<float>(speed);
    }
    addBraking(speeds, road, handling);
    if (slowForJumps(speeds, road)) addBraking(speeds, road, handling);
    return speeds;
}

}  // namespace

RacingPlan::RacingPlan(const road::Road& road, const sim::Handling& handling, bool sliding)
    : road_(&road), sliding_(sliding), passage_(road), offsets_(idealLine(road, Turns(road))) {
    const Turns turns(road, [&](int index) { return sim::pullOn(road, index); });
    grippingSpeeds_ = planSpeeds(road, turns, passage_, handling, handling.steering);
    slidingSpeeds_ = planSpeeds(road, turns, passage_, handling, handling.steering * (1 + handling.slideGain));

    for (const road::Fork& fork : road.forks) {
        const auto nose = offsets_.begin() + road.indexAt(fork.nose);
        std::fill(nose - 2 * road::Fork::kApproach / 3, nose, static_cast<float>(fork.sidestep()));
    }
    detours_ = planDetours(road, offsets_);
}

}  // namespace hairpin::ai
