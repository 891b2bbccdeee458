#include "game/sim/roadside_contact.hpp"

#include "game/sim/hits.hpp"

namespace hairpin::sim {
namespace {

constexpr double kScrapeDrag = 7;
/// Drag for each m/s that the car presses into the wall. It makes riding the wall slower than braking for the bend.
constexpr double kPressDrag = 4.5;
constexpr double kScrapeFloorSpeed = 10;
constexpr double kNoticeablePress = 5;
/// Arriving sideways faster than this spins the car, at a wall or at the rough end of the run-off.
constexpr double kCrashPress = 19;
constexpr double kTumblingAtWall = 70;
/// A crashed car follows the road, so it must lose more than braking for the bend would have.
constexpr double kSpeedAfterWall = 0.22;
/// Where a wall begins, a car outside it is brought in at this speed instead of jumping.
constexpr double kFunnelSpeed = 40;

constexpr double kPropCrashSpeed = 32;
constexpr double kSpeedAfterProp = 7;
constexpr double kDeflection = 7;
/// A car that has not been eased round by now is pinned, and stands still.
constexpr int kTicksUntilPinned = ticksIn(0.75);
/// Further than any prop's radius plus a car's half length.
constexpr double kPropSearch = 14;

void hitProp(Race& race, int index, const Body& before, const road::Prop& prop, double propDistance) {
    Car& car = race.carSlots[index];
    const double reachAlong = car.halfLength + prop.radius;
    const double reachAcross = car.halfWidth + prop.radius;
    const bool passed = before.distance > propDistance + prop.radius;
    if (passed || car.distance < propDistance - reachAlong || std::abs(car.offset - prop.offset) >= reachAcross) return;

    if (car.shieldTicks > 0) {
        // It doesn't become solid again inside something.
        car.shieldTicks = std::max(car.shieldTicks, 2);
        return;
    }
    const int side = prop.offset > before.offset ? 1 : -1;
    if (before.distance > propDistance - reachAlong && std::abs(before.offset - prop.offset) >= reachAcross) {
        car.offset = before.offset;
        registerHit(race, index, std::abs(car.sidewaysSpeed), side);
        return;
    }
    const Blow blow = blowAt(car.speed, kPropCrashSpeed);
    const int verge = prop.offset > 0 ? 1 : -1;
    registerHit(race, index, car.speed, verge, blow);
    car.speed = blow != Blow::Knock ? car.speed / 2
                                    : std::min(car.speed, car.stallTicks < kTicksUntilPinned ? kSpeedAfterProp : 0);
    car.distance = std::max(before.distance, propDistance - reachAlong);
    // There is no reverse gear, so the car is eased round the obstacle, towards the middle of the road.
    car.shoveSpeed = -verge * kDeflection;
}

}  // namespace

void keepWithinWalls(Race& race, int index, const road::Road& road) {
    Car& car = race.carSlots[index];
    const int side = car.offset < 0 ? -1 : 1;
    const road::Segment& segment = road.segmentAt(car.distance);
    const double limit = road.widthAt(car.distance) / 2 + segment.room(side) - car.halfWidth;
    const bool wasScraping = car.scrapeSide != 0;
    car.scrapeSide = 0;
    if (car.offset * side <= limit) return;

    const double press = std::max(0.0, car.sidewaysSpeed * side);
    car.offset = side * std::max(limit, car.offset * side - (press + kFunnelSpeed) * kTickSeconds);
    car.sidewaysSpeed -= press * side;
    const double slowed = car.speed - (kScrapeDrag + kPressDrag * press) * kTickSeconds;
    car.speed = std::max(slowed, std::min(car.speed, kScrapeFloorSpeed));
    if (press > kCrashPress && car.shieldTicks == 0) {
        registerHit(race, index, press, side, car.speed > kTumblingAtWall ? Blow::Tumble : Blow::Spin);
        car.speed *= kSpeedAfterWall;
        return;
    }
    if (!segment.walled(side)) return;
    car.scrapeSide = side;
    if (!wasScraping && press > kNoticeablePress) registerHit(race, index, press, side);
}

void hitProps(Race& race, int index, const Body& before, const road::Road& road) {
    const Car& car = race.carSlots[index];
    const double inLap = road.wrap(car.distance);
    // Near the start line of a loop, props of the lap before and the lap after are in reach too.
    for (const double lapShift : {-road.length(), 0.0, road.length()}) {
        const double centre = inLap + lapShift;
        if ((lapShift != 0 && !road.closed) || centre < -kPropSearch || centre > road.length() + kPropSearch) continue;
        const double toCarScale = car.distance - centre;
        auto prop = std::partition_point(road.props.begin(), road.props.end(),
                                         [=](const road::Prop& each) { return each.distance < centre - kPropSearch; });
        for (; prop != road.props.end() && prop->distance < centre + kPropSearch; ++prop) {
            if (prop->radius > 0) hitProp(race, index, before, *prop, prop->distance + toCarScale);
        }
    }
}

}  // namespace hairpin::sim
