#include "game/ai/jumps.hpp"

#include "game/sim/air.hpp"
#include "road/build/items.hpp"

namespace hairpin::ai {
namespace {

constexpr double kFastestTakeOff = 98;
constexpr double kSlowestTakeOff = 20;
constexpr double kTakeOffStep = 3;
constexpr int kLongestFlight = 400;  ///< segments
/// Flights are tried from every so many segments.
constexpr int kTakeOffSpacing = 4;
/// The metres a second squared that a driver counts on the brakes for, in the air.
constexpr double kAirBraking = 6;

sim::Footing highestFooting(const road::Road& road, double distance) {
    sim::Footing highest;
    forEachItemBetween(road, distance - road::kLongestItem, distance + road::kLongestItem, [&](int index, double at) {
        const road::Item& item = road.items[index];
        const sim::Footing footing =
            item.kind == road::ItemKind::Ramp ? sim::footingOn(item, at, distance, item.offset) : sim::Footing();
        if (footing.height > highest.height) highest = footing;
    });
    return highest;
}

/// Whether a car that passes a segment at a speed stays within the plan for as long as it is off the ground.
bool comesDownInTime(const std::vector<float>& speeds, const road::Road& road, int from, double speed) {
    double height = 0;
    double climb = 0;
    for (int flown = 0; flown < kLongestFlight; ++flown) {
        const double distance = (from + flown) * road.segmentLength;
        const sim::Footing footing = highestFooting(road, distance);
        sim::riseOrFall(height, climb, speed, road, distance, footing, road.segmentLength / speed);
        if (height == 0) return true;
        const double allowed = speeds[road.wrapIndex(from + flown)];
        if (height > sim::kSpringTravel &&
            speed * speed > allowed * allowed + 2 * kAirBraking * flown * road.segmentLength)
            return false;
    }
    return true;
}

}  // namespace

bool slowForJumps(std::vector<float>& speeds, const road::Road& road) {
    const std::vector<float> onTheGround = speeds;
    bool slowed = false;
    for (int index = 0; index < road.count(); index += kTakeOffSpacing) {
        const double fastest = std::min<double>(speeds[index], kFastestTakeOff);
        double speed = fastest;
        while (speed > kSlowestTakeOff && !comesDownInTime(onTheGround, road, index, speed)) speed -= kTakeOffStep;
        if (speed == fastest) continue;
        std::fill_n(speeds.begin() + index, std::min(kTakeOffSpacing, road.count() - index), static_cast<float>(speed));
        slowed = true;
    }
    return slowed;
}

}  // namespace hairpin::ai
