#include "game/sim/traffic.hpp"

#include "road/math/random.hpp"

namespace hairpin::sim {
namespace {

struct Build {
    TrafficKind kind;
    double halfLength;
    double halfWidth;
    double cruiseSpeed;
};

/// Listed in the proportions in which they appear.
constexpr std::array<Build, 7> kBuilds{{{TrafficKind::Saloon, 2.3, 1.0, 39},
                                        {TrafficKind::Saloon, 2.3, 1.0, 37},
                                        {TrafficKind::Saloon, 2.3, 1.0, 35},
                                        {TrafficKind::Van, 2.6, 1.05, 35},
                                        {TrafficKind::Van, 2.6, 1.05, 33},
                                        {TrafficKind::Lorry, 4.5, 1.3, 30},
                                        {TrafficKind::Bus, 5.5, 1.3, 31}}};

/// In the order of TrafficKind: metres, and the share of a knock that moves it.
constexpr std::array kTrafficHeights{1.5, 2.2, 3.4, 3.2};
constexpr std::array kTrafficGive{1.0, 0.8, 0.3, 0.3};
constexpr double kSpeedPassedOn = 0.45;

/// On a two-way road, vehicles whose `lane` is below this come the other way, at a share of their usual speed.
constexpr double kOncomingShare = 0.25;
constexpr double kOncomingPace = 0.65;
/// They never quite stop, so that their speed always says which way they face.
constexpr double kOncomingCreep = 1;
/// None meets the field before it has spread out.
constexpr double kFirstOncoming = 700;

constexpr double kClearAfterStart = 140;
constexpr double kClearBeforeStart = 160;
constexpr double kWidestSpacing = 130;
constexpr double kClosestSpacing = 30;
constexpr double kNarrowestLane = 3;

constexpr double kOutOfSightAhead = 900;
constexpr double kOutOfSightBehind = 120;
/// All the traffic is kept within about this much road around the cars, so more of it is thicker on any length of road.
constexpr double kTrafficWindow = 1500;

constexpr int kTicksBetweenLooks = 20;
constexpr double kBendDrift = 11;
constexpr double kFollowingGap = 14;
/// It drops back this far behind traffic in any lane, at a share of its speed, so that none forms a wall.
constexpr double kStagger = 24;
constexpr double kStaggerPace = 0.94;
constexpr double kPull = 5;
constexpr double kBrakes = 22;
constexpr double kLaneChangeSpeed = 2;
constexpr double kSkidFade = 12;

double laneOffset(const TrafficVehicle& vehicle, const road::Road& road, double distance) {
    const double width = road.widthAt(distance);
    const road::Segment& segment = road.segmentAt(distance);
    const double lanes = std::min<double>(segment.lanes, std::floor(width / kNarrowestLane));
    // On a single lane it keeps to its own side, to leave a way past.
    if (lanes <= 1) return (width / 2 - vehicle.halfWidth) * road::sign(vehicle.cruiseSpeed);
    const double theirs = std::min<double>(segment.oncoming, lanes - 1);
    const double lane = vehicle.oncoming() ? std::floor(vehicle.lane / kOncomingShare * theirs)
                                           : theirs + std::floor(vehicle.lane * (lanes - theirs));
    return ((lane + 0.5) / lanes - 0.5) * width;
}

double chooseSpeed(const TrafficVehicle& vehicle, const Race& race, const road::Road& road) {
    const double way = road::sign(vehicle.cruiseSpeed);
    double speed = std::abs(vehicle.cruiseSpeed);
    for (const double ahead : {0.0, 15.0, 30.0}) {
        const double pull = std::abs(pullAt(road, vehicle.distance + way * ahead));
        if (driftSpeed(speed, pull) > kBendDrift) speed = std::sqrt(kBendDrift / (kDriftSeconds * pull));
    }
    const auto follow = [&](const Body& other, bool staggers) {
        const bool inLane = std::abs(other.offset - vehicle.offset) <= vehicle.halfWidth + other.halfWidth + 0.3;
        if (!inLane && !staggers) return;
        const double gap = way * road.gap(vehicle.distance, other.distance);
        const double room = gap - vehicle.halfLength - other.halfLength;
        const double pace = std::max(0.0, way * other.speed);
        if (gap > 0 && inLane) speed = std::clamp(pace + (room - kFollowingGap) * 0.7, 0.0, speed);
        if (gap > 0 && staggers && room < kStagger) speed = std::min(speed, std::max(kStaggerPace * pace, 0.7 * speed));
    };
    for (const TrafficVehicle& other : race.traffic()) {
        if (other.oncoming() == vehicle.oncoming()) follow(other, true);
    }
    for (const Car& other : race.cars()) follow(other, false);
    return way > 0 ? speed : -std::max(speed, kOncomingCreep);
}

/// Puts it on the road at cruising speed. It comes the other way only if the road is two-way from there to `meets`.
void enterAt(TrafficVehicle& vehicle, const road::Road& road, double distance, double meets) {
    bool oncoming = vehicle.lane < kOncomingShare && distance > kFirstOncoming;
    for (const double share : {0.0, 0.5, 1.0})
        oncoming = oncoming && road.segmentAt(road::mix(distance, meets, share)).oncoming > 0;
    if (oncoming != vehicle.oncoming()) vehicle.cruiseSpeed *= oncoming ? -kOncomingPace : -1 / kOncomingPace;
    vehicle.speed = vehicle.wantedSpeed = vehicle.cruiseSpeed;
    vehicle.distance = distance;
    vehicle.offset = laneOffset(vehicle, road, distance);
}

/// A vehicle that everyone has passed goes on ahead, unseen, if the road is long enough for that.
void recycle(TrafficVehicle& vehicle, const Race& race, const road::Road& road) {
    double first = race.carSlots[0].distance;
    double last = first;
    for (const Car& car : race.cars()) {
        first = std::max(first, car.distance);
        last = std::min(last, car.distance);
    }
    const bool roomToLeap = !road.closed || kTrafficWindow + first - last + kOutOfSightBehind < road.length();
    if (roomToLeap && vehicle.distance < last - kOutOfSightBehind) {
        enterAt(vehicle, road, first + kTrafficWindow - kOutOfSightBehind, first);
    } else if (vehicle.oncoming() && road.closed &&
               vehicle.distance < last - std::max(road.length() / 2, kOutOfSightBehind)) {
        vehicle.distance += road.length();  // the same place, counted on the cars' lap
    }
}

/// At a fork each vehicle takes the branch that its lane leads to, even if the road doesn't.
void keepLane(TrafficVehicle& vehicle, const Race& race, const road::Road& road) {
    if (const road::Fork* fork = road.forkAt(vehicle.distance); fork != nullptr && fork->onBranch(vehicle.distance)) {
        const double onWideRoad = laneOffset(vehicle, road, fork->nose - 1);
        const bool away = onWideRoad * fork->side < 0;
        vehicle.offset =
            onWideRoad + (away ? fork->otherBranchAt(vehicle.distance) + fork->sidestep() : -fork->sidestep());
        return;
    }
    if (!road.forks.empty() && std::abs(vehicle.offset) > road::kMaxWidth) {
        // It has left by the other branch, and comes back where nobody sees it.
        vehicle.distance = std::max(vehicle.distance, race.carSlots[0].distance + kOutOfSightAhead);
        vehicle.offset = laneOffset(vehicle, road, vehicle.distance);
    }
    if (vehicle.shoveSpeed == 0) {
        vehicle.offset = road::approach(vehicle.offset, laneOffset(vehicle, road, vehicle.distance),
                                        kLaneChangeSpeed * kTickSeconds);
        return;
    }
    const double edge = road.widthAt(vehicle.distance) / 2 + road::kWallGap - vehicle.halfWidth;
    const double outermost = std::max(edge, std::abs(vehicle.offset));
    vehicle.offset = std::clamp(vehicle.offset + vehicle.shoveSpeed * kTickSeconds, -outermost, outermost);
    vehicle.shoveSpeed = road::approach(vehicle.shoveSpeed, 0.0, kSkidFade * kTickSeconds);
}

}  // namespace

void spawnTraffic(Race& race, const road::Road& road, int count) {
    const double room = std::max(0.0, road.length() - kClearAfterStart - kClearBeforeStart);
    race.trafficCount = std::clamp(std::min(count, static_cast<int>(room / kClosestSpacing)), 0, road::kMaxTraffic);
    const double spacing = std::min(kWidestSpacing, std::min(room, kTrafficWindow) / std::max(1, race.trafficCount));
    road::Random random(race.seed);
    for (int i = 0; i < race.trafficCount; ++i) {
        TrafficVehicle& vehicle = race.trafficSlots[i];
        const Build& build = kBuilds[random.below(static_cast<int>(kBuilds.size()))];
        vehicle.kind = build.kind;
        vehicle.halfLength = build.halfLength;
        vehicle.halfWidth = build.halfWidth;
        vehicle.cruiseSpeed = build.cruiseSpeed;
        vehicle.lane = random.unit();
        enterAt(vehicle, road, kClearAfterStart + (i + random.between(0, 0.5)) * spacing, 0);
    }
}

void moveTraffic(Race& race, const road::Road& road) {
    for (int i = 0; i < race.trafficCount; ++i) {
        TrafficVehicle& vehicle = race.trafficSlots[i];
        if ((race.tick + i) % kTicksBetweenLooks == 0) {
            recycle(vehicle, race, road);
            vehicle.wantedSpeed = chooseSpeed(vehicle, race, road);
        }
        const bool slowing = std::abs(vehicle.wantedSpeed) < std::abs(vehicle.speed);
        vehicle.speed = road::approach(vehicle.speed, vehicle.wantedSpeed, (slowing ? kBrakes : kPull) * kTickSeconds);
        vehicle.distance += vehicle.speed * kTickSeconds;
        keepLane(vehicle, race, road);
    }
}

void shoveTraffic(TrafficVehicle& vehicle, double forwards, double sideways) {
    const double give = kTrafficGive[static_cast<std::size_t>(vehicle.kind)];
    const double pushed = vehicle.speed + forwards * give * kSpeedPassedOn;
    vehicle.speed = vehicle.oncoming() ? std::min(pushed, -kOncomingCreep) : pushed;
    vehicle.shoveSpeed = sideways * give;
}

double heightOf(TrafficKind kind) {
    return kTrafficHeights[static_cast<std::size_t>(kind)];
}

}  // namespace hairpin::sim
