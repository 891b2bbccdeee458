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

constexpr double kClearAfterStart = 140;
constexpr double kClearBeforeStart = 160;
constexpr double kWidestSpacing = 130;
constexpr double kClosestSpacing = 30;
constexpr double kNarrowestLane = 3;

constexpr double kOutOfSightAhead = 900;
constexpr double kOutOfSightBehind = 120;

constexpr int kTicksBetweenLooks = 12;
constexpr double kBendDrift = 6;
constexpr double kFollowingGap = 14;
constexpr double kPull = 5;
constexpr double kBrakes = 22;
constexpr double kLaneChangeSpeed = 2;

double laneOffset(const TrafficVehicle& vehicle, const road::Road& road, double distance) {
    const double width = road.widthAt(distance);
    const double lanes = std::min<double>(road.segmentAt(distance).lanes, std::floor(width / kNarrowestLane));
    // On a single lane it keeps to the right, to leave a way past.
    if (lanes <= 1) return width / 2 - vehicle.halfWidth;
    return ((std::floor(vehicle.lane * lanes) + 0.5) / lanes - 0.5) * width;
}

double chooseSpeed(const TrafficVehicle& vehicle, const Race& race, const road::Road& road) {
    double speed = vehicle.cruiseSpeed;
    for (const double ahead : {0.0, 15.0, 30.0}) {
        const double curvature = std::abs(road.curvatureAt(vehicle.distance + ahead));
        if (driftSpeed(speed, curvature) > kBendDrift) speed = std::sqrt(kBendDrift / (kDriftSeconds * curvature));
    }
    const auto follow = [&](const Body& other) {
        const double gap = road.gap(vehicle.distance, other.distance);
        if (gap <= 0 || std::abs(other.offset - vehicle.offset) > vehicle.halfWidth + other.halfWidth + 0.3) return;
        const double room = gap - vehicle.halfLength - other.halfLength - kFollowingGap;
        speed = std::clamp(other.speed + room * 0.7, 0.0, speed);
    };
    for (const TrafficVehicle& other : race.traffic()) follow(other);
    for (const Car& other : race.cars()) follow(other);
    return speed;
}

/// On a road too long for the traffic to fill, a vehicle that everyone has passed goes on ahead, unseen.
void recycle(TrafficVehicle& vehicle, const Race& race, const road::Road& road) {
    double first = race.carSlots[0].distance;
    double last = first;
    for (const Car& car : race.cars()) {
        first = std::max(first, car.distance);
        last = std::min(last, car.distance);
    }
    const double leap = race.trafficCount * kWidestSpacing + kOutOfSightAhead;
    const bool roomToLeap = !road.closed || leap + first - last + kOutOfSightBehind < road.length();
    if (roomToLeap && vehicle.distance < last - kOutOfSightBehind) vehicle.distance = first + leap;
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
    vehicle.offset =
        road::approach(vehicle.offset, laneOffset(vehicle, road, vehicle.distance), kLaneChangeSpeed * kTickSeconds);
}

}  // namespace

void spawnTraffic(Race& race, const road::Road& road, int count) {
    const double room = std::max(0.0, road.length() - kClearAfterStart - kClearBeforeStart);
    race.trafficCount = std::clamp(std::min(count, static_cast<int>(room / kClosestSpacing)), 0, road::kMaxTraffic);
    const double spacing = std::min(kWidestSpacing, room / std::max(1, race.trafficCount));
    road::Random random(race.seed);
    for (int i = 0; i < race.trafficCount; ++i) {
        TrafficVehicle& vehicle = race.trafficSlots[i];
        const Build& build = kBuilds[random.below(static_cast<int>(kBuilds.size()))];
        vehicle.kind = build.kind;
        vehicle.halfLength = build.halfLength;
        vehicle.halfWidth = build.halfWidth;
        vehicle.speed = vehicle.wantedSpeed = vehicle.cruiseSpeed = build.cruiseSpeed;
        vehicle.lane = random.unit();
        vehicle.distance = kClearAfterStart + (i + random.between(0, 0.5)) * spacing;
        vehicle.offset = laneOffset(vehicle, road, vehicle.distance);
    }
}

void moveTraffic(Race& race, const road::Road& road) {
    for (int i = 0; i < race.trafficCount; ++i) {
        TrafficVehicle& vehicle = race.trafficSlots[i];
        if ((race.tick + i) % kTicksBetweenLooks == 0) {
            recycle(vehicle, race, road);
            vehicle.wantedSpeed = chooseSpeed(vehicle, race, road);
        }
        vehicle.speed += std::clamp(vehicle.wantedSpeed - vehicle.speed, -kBrakes * kTickSeconds, kPull * kTickSeconds);
        vehicle.distance += vehicle.speed * kTickSeconds;
        keepLane(vehicle, race, road);
    }
}

}  // namespace hairpin::sim
