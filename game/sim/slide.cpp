#include "game/sim/slide.hpp"

#include "game/sim/movement.hpp"

namespace hairpin::sim {
namespace {

constexpr double kSlideSeconds = 0.18;
/// A slide counts only while the bend takes this share of the steering, so weaving on a straight earns nothing.
constexpr double kEarningLoad = 0.45;
/// Down to this share it is still the same slide, and steering against it only trims it.
constexpr double kHoldingLoad = 0.2;
constexpr double kChargePerSlideSecond = 0.15;

/// A slide begun this soon after braking is a flick: it snaps in, and counts double until its first grade.
constexpr int kFlickTicks = ticksIn(0.7);
constexpr double kFlickSeconds = 0.09;
constexpr double kFirmBrake = 0.5;

constexpr double kKickSecondsPerGrade = 0.18;
/// What each link after the first adds to the kick and to the boost that is earned.
constexpr double kChainBonus = 0.1;

void endSlide(Car& car, Reporter report) {
    const int grade = slideGrade(car);
    car.slideTicks = 0;
    if (grade == 0) return;
    giveKick(car, kKickSecondsPerGrade * grade * (1 + kChainBonus * car.chain));
    car.chain = std::min(car.chain + 1, kLongestChain);
    car.chainTicks = kChainTicks;
    report(EventKind::Kick, car.chain, grade);
}

}  // namespace

void updateSlide(Car& car, Input input, double drift, Reporter report) {
    if (input.brake() > kFirmBrake) car.flickTicks = kFlickTicks;
    double target = 0;
    if (input.slide() && car.speed > kMinSlideSpeed) {
        const bool held = car.slide * drift > kHoldingLoad * car.handling.steering;
        target = road::sign(held || input.steer() == 0 ? car.slide : input.steer());
    }
    const bool flicked = car.flickTicks > 0;
    car.slide = road::approach(car.slide, target, kTickSeconds / (flicked ? kFlickSeconds : kSlideSeconds));

    if (car.offRoad > 0.5 || car.scrapeSide != 0) return spoilSlide(car);
    const double load = car.slide * drift / car.handling.steering;
    if (load <= kHoldingLoad) endSlide(car, report);
    if (car.slideTicks == 0 && car.chainTicks == 0) car.chain = 0;
    if (load <= kEarningLoad || car.airborne()) return;
    const int grade = slideGrade(car);
    car.slideTicks = std::min(car.slideTicks + (flicked && grade == 0 ? 2 : 1), kSlideGradeTicks.back());
    if (slideGrade(car) > grade) report(EventKind::SlideGrade, 0, grade + 1);
    earnBoost(car, kChargePerSlideSecond * (1 + kChainBonus * car.chain) * kTickSeconds);
}

}  // namespace hairpin::sim
