#include "game/sim/collisions.hpp"

#include <limits>
#include <numeric>

#include "game/sim/hits.hpp"
#include "game/sim/traffic.hpp"

namespace hairpin::sim {
namespace {

constexpr double kSlipstreamReach = 42;
constexpr double kSlipstreamWidth = 0.7;
constexpr double kSlipstreamMinSpeed = 42;
constexpr double kSlipstreamBuildSeconds = 0.7;
constexpr double kSlipstreamFadeSeconds = 1.3;

constexpr double kCrashClosingSpeed = 46;
/// Shares of the closing speed, on first contact: what the car in front gains, and what the one behind ends short by.
constexpr double kPassedOn = 0.25;
constexpr double kLostBehind = 0.12;
constexpr double kSideShove = 3.5;
/// Traffic that is run into is thrown aside by this share of the closing speed.
constexpr double kGlancingShare = 0.3;
constexpr double kHardestGlance = 11;
constexpr double kSideSpeedKept = 0.985;
/// An overlap narrower than this is a graze, which pushes aside instead of stopping.
constexpr double kGrazeWidth = 0.45;
constexpr double kSeparationSpeed = 30;
/// Between the middles of a car and the longest vehicle that it can be touching.
constexpr double kLongestOverlap = 8;

/// A car and another vehicle whose boxes overlap. The fastest closing speed covers about a metre in a tick, and the
/// boxes are over four long, so none can be skipped; where they were a tick ago tells which faces met.
struct Contact {
    Race& race;
    int car;
    int otherCar;  ///< -1 for traffic
    TrafficVehicle* traffic;
    const Body& other;
    double overlapAlong;
    double overlapAcross;
};

void pushAside(const Contact& contact) {
    const Car& car = contact.race.carSlots[contact.car];
    const int side = contact.other.offset > car.offset ? 1 : -1;
    const double share = contact.otherCar < 0 ? 1 : 0.5;
    const double apart = std::min(contact.overlapAcross, kSeparationSpeed * kTickSeconds) * share;
    const double otherSideways = contact.otherCar < 0 ? 0 : contact.race.carSlots[contact.otherCar].sidewaysSpeed;
    const double closing = std::max(kSideShove, (car.sidewaysSpeed - otherSideways) * side);
    const auto push = [&](int index, int from) {
        Car& pushed = contact.race.carSlots[index];
        pushed.offset -= from * apart;
        if (isNewHit(pushed, closing, from)) {
            pushed.speed *= kSideSpeedKept;
            pushed.shoveSpeed = -from * kSideShove;
        }
        registerHit(contact.race, index, closing, from);
    };
    push(contact.car, side);
    if (contact.otherCar >= 0) {
        push(contact.otherCar, -side);
    } else {
        shoveTraffic(*contact.traffic, 0, side * kSideShove);
    }
}

void runIntoBack(const Contact& contact, const Body& before) {
    Car& car = contact.race.carSlots[contact.car];
    car.distance = std::max(before.distance, car.distance - contact.overlapAlong);
    const double closing = car.speed - contact.other.speed;
    if (closing <= 0) return;
    const bool first = isNewHit(car, closing, 0);
    if (contact.otherCar >= 0) {
        contact.race.carSlots[contact.otherCar].speed += closing * kPassedOn;
        registerHit(contact.race, contact.otherCar, closing, 0);
    } else {
        const double away = contact.other.offset > car.offset ? 1 : -1;
        shoveTraffic(*contact.traffic, closing,
                     away * std::clamp(kGlancingShare * closing, kSideShove, kHardestGlance));
        if (contact.traffic->oncoming()) car.shoveSpeed = -away * kSideShove;
    }
    const Blow blow = blowAt(closing, kCrashClosingSpeed);
    const double behindOther = std::max(0.0, contact.other.speed - (first ? closing * kLostBehind : 0));
    car.speed = contact.other.speed < 0 && blow != Blow::Knock ? car.speed / 2 : behindOther;
    registerHit(contact.race, contact.car, closing, 0, blow);
}

bool passesOver(const Car& car, const Race& race, int other) {
    constexpr double kCarHeight = 1.3;
    if (other >= race.carCount) return car.height > heightOf(race.trafficSlots[other - race.carCount].kind);
    return std::abs(car.height - race.carSlots[other].height) > kCarHeight;
}

bool inWakeOf(const Car& car, const Body& other, double gap) {
    return gap < kSlipstreamReach && std::min(car.speed, other.speed) > kSlipstreamMinSpeed &&
           std::abs(other.offset - car.offset) < other.halfWidth + kSlipstreamWidth;
}

/// Each pair is handled from the car behind, so it is handled once. Returns whether the car is in a slipstream.
bool meetOthers(Race& race, int index, std::span<const Body> before, const Neighbours& all, const road::Road& road) {
    const Car& car = race.carSlots[index];
    bool inWake = false;
    if (!solid(car, road)) return false;
    all.forEachNear(index, kLongestOverlap, kSlipstreamReach, [&](int i, double gap) {
        const Body& other = all.body(i);
        const int otherCar = i < race.carCount ? i : -1;
        if (otherCar >= 0 && (gap < 0 || (gap == 0 && i < index) || !solid(race.carSlots[i], road))) return;
        inWake = inWake || (gap > 0 && inWakeOf(car, other, gap));

        const double reachAcross = car.halfWidth + other.halfWidth;
        const Contact contact{race,
                              index,
                              otherCar,
                              otherCar < 0 ? &race.trafficSlots[i - race.carCount] : nullptr,
                              other,
                              car.halfLength + other.halfLength - std::abs(gap),
                              reachAcross - std::abs(other.offset - car.offset)};
        if (contact.overlapAlong <= 0 || contact.overlapAcross <= 0 || passesOver(car, race, i)) return;
        const double otherOffsetBefore = otherCar >= 0 ? before[i].offset : other.offset;
        const bool wasInLine = reachAcross - std::abs(otherOffsetBefore - before[index].offset) > kGrazeWidth;
        if (gap > 0 && wasInLine) {
            runIntoBack(contact, before[index]);
        } else {
            pushAside(contact);
        }
    });
    return inWake;
}

}  // namespace

Neighbours::Neighbours(const Race& race, const road::Road& road)
    : halfLap_(road.closed ? road.length() / 2 : std::numeric_limits<double>::infinity()) {
    const auto add = [&](const Body& body) {
        bodies_[count_] = &body;
        places_[count_++] = road.wrap(body.distance);
    };
    for (const Car& car : race.cars()) add(car);
    for (const TrafficVehicle& vehicle : race.traffic()) add(vehicle);

    std::iota(order_.begin(), order_.begin() + count_, 0);
    std::sort(order_.begin(), order_.begin() + count_,
              [&](int a, int b) { return places_[a] < places_[b] || (places_[a] == places_[b] && a < b); });
    for (int rank = 0; rank < count_; ++rank) ranks_[order_[rank]] = rank;
}

void resolveContacts(Race& race, std::span<const Body> before, const road::Road& road) {
    const Neighbours all(race, road);
    for (int index = 0; index < race.carCount; ++index) {
        const bool inWake = meetOthers(race, index, before, all, road);
        double& slipstream = race.carSlots[index].slipstream;
        slipstream = inWake ? std::min(1.0, slipstream + kTickSeconds / kSlipstreamBuildSeconds)
                            : std::max(0.0, slipstream - kTickSeconds / kSlipstreamFadeSeconds);
    }
}

}  // namespace hairpin::sim
