#include "game/ai/racing_plan.hpp"

#include "game/sim/movement.hpp"

namespace hairpin::ai {
namespace {

constexpr double kNoLimit = 140;  ///< m/s; above any boosted top speed
constexpr double kBrakingShare = 0.9;
/// The share of the road's usable width that a car may drift across in one bend.
constexpr double kDriftAllowance = 0.65;
constexpr double kEdgeMargin = 0.8;

/// The line leans inside fully once the road ahead bends at this curvature.
constexpr double kFullLeanCurvature = 1.0 / 320;
constexpr int kLeanAhead = 70;  ///< segments, like the smoothing
constexpr int kLineSmoothing = 16;

/// The road's turn between any two segments, from running sums.
class Turns {
public:
    explicit Turns(const road::Road& road) : road_(road), sums_(road.segments.size() + 1) {
        for (int i = 0; i < road.count(); ++i) sums_[i + 1] = sums_[i] + road.curvature(i) * road.segmentLength;
    }
    double between(int from, int to) const { return upTo(to) - upTo(from); }

private:
    double upTo(int index) const {
        if (!road_.closed) return sums_[std::clamp(index, 0, road_.count())];
        const int inLap = road_.wrapIndex(index);
        const int laps = (index - inLap) / road_.count();
        return sums_[inLap] + laps * sums_.back();
    }

    const road::Road& road_;
    std::vector<double> sums_;
};

/// Through a turn of θ in a length W, a car at speed v on full lock S ends up `drift * v * θ - S * W / v` further
/// out than it began. This is the speed at which that equals the allowance, for the worst of several lengths.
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
double threadingSpeed(double curvature, double swerve, double steering, const sim::Grip& grip) {
    constexpr double kShareOfSteering = 0.75;
    constexpr double kFastestSwerve = 5;
    const double hold = kShareOfSteering * steering;
    const double push = sim::kDriftSeconds * std::abs(curvature);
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
            speed =
                std::min(speed, threadingSpeed(road.curvature(index), swerve, handling.steering * grip.steering, grip));
        }
        speeds[index] = static_cast<float>(speed);
    }
    addBraking(speeds, road, handling);
    return speeds;
}

/// The inside is both the shortest way and the place from which there is most room to drift. The bend that the car
/// is in counts for more than the one it is coming to.
double lineOffset(const road::Road& road, const Turns& turns, int index) {
    const double curvature = turns.between(index, index + kLeanAhead / 3) / (kLeanAhead / 3.0) +
                             turns.between(index, index + kLeanAhead) / kLeanAhead / 2 +
                             turns.between(index, index + 2 * kLeanAhead) / (2 * kLeanAhead) / 2;
    return std::clamp(curvature / kFullLeanCurvature, -1.0, 1.0) * usableHalfWidth(road, index * road.segmentLength);
}

/// Averaged along the road, so that a kink too short to be worth following isn't followed.
std::vector<float> planLine(const road::Road& road, const Turns& turns) {
    std::vector<double> raw(road.segments.size());
    for (int index = 0; index < road.count(); ++index) raw[index] = lineOffset(road, turns, index);
    double sum = 0;
    for (int index = -kLineSmoothing; index < kLineSmoothing; ++index) sum += raw[road.wrapIndex(index)];
    std::vector<float> line(raw.size());
    for (int index = 0; index < road.count(); ++index) {
        line[index] = static_cast<float>(sum / (2 * kLineSmoothing));
        sum += raw[road.wrapIndex(index + kLineSmoothing)] - raw[road.wrapIndex(index - kLineSmoothing)];
    }
    return line;
}

}  // namespace

double usableHalfWidth(const road::Road& road, double distance) {
    return road.segmentAt(distance).width / 2 - kEdgeMargin;
}

RacingPlan::RacingPlan(const road::Road& road, const sim::Handling& handling, bool sliding)
    : road_(&road), sliding_(sliding), passage_(road) {
    const Turns turns(road);
    grippingSpeeds_ = planSpeeds(road, turns, passage_, handling, handling.steering);
    slidingSpeeds_ = planSpeeds(road, turns, passage_, handling, handling.steering * (1 + handling.slideGain));
    offsets_ = planLine(road, turns);
    for (const road::Fork& fork : road.forks) {
        const auto nose = offsets_.begin() + road.indexAt(fork.nose);
        std::fill(nose - 2 * road::Fork::kApproach / 3, nose, static_cast<float>(fork.sidestep()));
    }
}

}  // namespace hairpin::ai
