#include "game/sim/air.hpp"

#include "game/sim/movement.hpp"
#include "road/build/items.hpp"

namespace hairpin::sim {
namespace {

/// Falling faster than it rose keeps a jump from floating.
constexpr double kRisingGravity = 10.5;
constexpr double kFallingGravity = 15;
/// A crest is measured over this many segments each way, so that the noise in a survey's heights launches nothing.
constexpr int kCrestReach = 10;
constexpr double kStrongestLift = 45;
constexpr double kHighestFlight = 12;
constexpr double kFastestRampClimb = 7.5;
/// A ramp's sides slope down over this many metres.
constexpr double kRampShoulder = 0.6;

constexpr double kShortestJump = 0.35;  ///< seconds; a shorter hop is not judged
/// Sideways speeds at which a landing stops being straight, and is as crooked as can be.
constexpr double kStraightLanding = 2.6;
constexpr double kCrookedLanding = 7;
constexpr double kCrookedSpeedLoss = 0.14;
constexpr double kLongestPaidFlight = 2;
constexpr double kKickPerAirSecond = 0.5;
constexpr double kChargePerAirSecond = 0.15;

void land(Car& car, const road::Road& road, Reporter report) {
    const double seconds = car.flightTicks * kTickSeconds;
    car.flightTicks = 0;
    if (seconds < kShortestJump || car.spinTicks > 0) return;
    const double crooked = road::ramp(std::abs(car.sidewaysSpeed) + kCrookedLanding * std::abs(car.slide) / 2,
                                      kStraightLanding, kCrookedLanding);
    const bool straight = crooked == 0 && std::abs(car.offset) < road.widthAt(car.distance) / 2 + road::kKerbWidth;
    car.speed *= 1 - kCrookedSpeedLoss * crooked;
    if (straight) {
        giveKick(car, kKickPerAirSecond * std::min(seconds, kLongestPaidFlight));
        earnBoost(car, kChargePerAirSecond * std::min(seconds, kLongestPaidFlight));
    }
    report(EventKind::Landing, seconds, straight ? 1 : -1);
}

}  // namespace

Footing footingOn(const road::Item& ramp, double rampDistance, double distance, double offset) {
    if (std::abs(distance - rampDistance) > ramp.halfLength) return {};
    const double slope = road::kRampHeight / (2 * ramp.halfLength) *
                         road::ramp(std::abs(offset - ramp.offset), ramp.halfWidth + kRampShoulder, ramp.halfWidth);
    return {slope * (distance - rampDistance + ramp.halfLength), slope};
}

bool riseOrFall(double& height, double& climb, double speed, const road::Road& road, double distance, Footing footing,
                double seconds) {
    const int index = road.indexAt(distance);
    const double span = kCrestReach * road.segmentLength;
    const double bulge = 2 * road.height(index) - road.height(index - kCrestReach) - road.height(index + kCrestReach);
    const double lift = std::min(speed * speed * bulge / (span * span), height < kHighestFlight ? kStrongestLift : 0);
    climb += (lift - (climb < 0 ? kFallingGravity : kRisingGravity)) * seconds;
    height += climb * seconds;
    if (height > footing.height) return false;
    height = footing.height;
    climb = std::min(footing.slope * speed, kFastestRampClimb);
    return true;
}

void updateAir(Car& car, const road::Road& road, Footing footing, Reporter report) {
    if (riseOrFall(car.height, car.climb, car.speed, road, car.distance, footing, kTickSeconds)) {
        if (car.airborne()) land(car, road, report);
    } else if (car.airborne() || car.height > footing.height + kSpringTravel) {
        ++car.flightTicks;
    }
}

}  // namespace hairpin::sim
