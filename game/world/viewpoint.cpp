#include "game/world/viewpoint.hpp"

#include <cmath>
#include <numbers>

namespace hairpin::world {
namespace {

constexpr double kHorizonShare = 0.455;
/// The camera tilts by this share of the slope. Less than all of it, so that a hill still looks like one.
constexpr double kTiltShare = 0.72;
constexpr double kSlopeSpan = 9;
constexpr double kLeastClearance = 0.8;
constexpr double kWallClearance = 0.7;
/// Segments over which the camera eases away from a wall.
constexpr int kWallReach = 16;
constexpr double kHighestInTunnel = 4.6;
/// Where on the screen the ground under the car may be, in screen heights from the middle.
constexpr double kHighestCar = 0.05;
constexpr double kLowestCar = 0.32;

/// Over the centreline at that distance.
double groundAt(const road::Road& road, const Land& land, double distance, double offset) {
    const double half = road.widthAt(distance) / 2;
    return road.heightAt(distance) - road.bankAt(distance) * std::clamp(offset, -half, half) +
           land.surfaceAt(distance, offset);
}

/// The fake curves' shift at a distance, from a view whose origin is at `from`.
double shiftBetween(const road::Road& road, double from, double to) {
    constexpr int kSteps = 24;
    double shift = road.sidestepBetween(from, to);
    for (int step = 0; step < kSteps; ++step) {
        const double at = road::mix(from, to, (step + 0.5) / kSteps);
        shift += road.curvatureAt(at) * (to - at) * (to - from) / kSteps;
    }
    return shift;
}

/// 0 to 1, rising over the last metres before a tunnel.
double nearTunnel(const road::Road& road, double distance) {
    constexpr double kReach = 48;
    const double index = std::floor(distance / road.segmentLength);
    double nearest = kReach;
    for (int step = -static_cast<int>(kReach) - 2; step < kReach + 2; ++step) {
        const double middle = (index + step + 0.5) * road.segmentLength;
        if (road.segmentAt(middle).structure == road::Structure::Tunnel)
            nearest = std::min(nearest, std::abs(middle - distance));
    }
    return road::smoothstep(road::ramp(nearest, kReach, 14.0));
}

void aimFromRoadside(road::Camera& camera, const road::Road& road, const Land& land, road::Vec2 watched) {
    camera.swing =
        (shiftBetween(road, camera.origin, watched.x) + watched.y - camera.offset) / (watched.x - camera.origin);
    const double below = camera.height - groundAt(road, land, watched.x, watched.y);
    camera.centre.y += 0.13 * camera.focalLength * 10 / std::max(camera.depthOf(watched.x), 10.0) -
                       below * camera.focalLength / camera.depthOf(watched.x);
}

/// Swings less if that would take the camera into a wall. Returns its offset from the road beneath it.
double keepWithinWalls(road::Camera& camera, const road::Road& road) {
    const double behind = camera.distance() - camera.origin;
    const double unswung = camera.offset - shiftBetween(road, camera.origin, camera.distance());
    const auto limit = [&](double side) {
        double room = road::kRunOff;
        const double index = std::floor(camera.distance() / road.segmentLength);
        for (int step = -kWallReach; step <= kWallReach; ++step) {
            const double middle = (index + step + 0.5) * road.segmentLength;
            room = std::min(
                room, road::mix<double>(road.segmentAt(middle).room(side), road::kRunOff,
                                        road::ramp<double>(std::abs(middle - camera.distance()) / road.segmentLength, 4,
                                                           kWallReach - 1)));
        }
        return side * (road.widthAt(camera.distance()) / 2 + room - kWallClearance);
    };
    const double wanted = unswung + camera.swing * behind;
    const double offset = road.forkAt(camera.origin) != nullptr ? wanted : std::clamp(wanted, limit(-1), limit(1));
    camera.swing = (offset - unswung) / behind;
    return offset;
}

}  // namespace

road::Camera cameraFor(const road::Road& road, const Land& land, const Viewpoint& viewpoint, gfx::Rect viewport) {
    const double unit = screenUnit(viewport);
    const double at = viewpoint.distance;
    const double ground = groundAt(road, land, at, viewpoint.offset);
    const double underRoof = nearTunnel(road, at);
    const double height = road::mix(viewpoint.height, std::min(viewpoint.height, kHighestInTunnel), underRoof);
    road::Camera camera{.origin = at,
                        .back = viewpoint.back,
                        .offset = viewpoint.offset,
                        .height = ground + height,
                        .reach = viewpoint.reach,
                        .focalLength = unit / 2 / std::tan(viewpoint.fieldOfView * std::numbers::pi / 360),
                        .centre = {viewport.centre().x, viewport.centre().y + (kHorizonShare - 0.5) * unit},
                        .swing = viewpoint.swing,
                        .facing = viewpoint.facing};
    if (viewpoint.watched) {
        aimFromRoadside(camera, road, land, *viewpoint.watched);
        return camera;
    }
    const double climb =
        road.heightAt(at + camera.facing * 1.5 * kSlopeSpan) - road.heightAt(at - camera.facing * kSlopeSpan / 2);
    const double tilt = kTiltShare * std::clamp(climb / (2 * kSlopeSpan), -0.6, 0.6);
    camera.height -= tilt * camera.back;
    camera.centre.y += tilt * camera.focalLength;
    if (camera.back > 0) {
        const double offset = keepWithinWalls(camera, road);
        const double roof = groundAt(road, land, camera.distance(), offset) + kHighestInTunnel;
        camera.height = road::mix(camera.height, std::min(camera.height, roof), underRoof);
        // It sees the car over whatever ground lies between.
        for (const double share : {0.4, 0.7, 1.0}) {
            const double between = groundAt(road, land, road::mix(at, camera.distance(), share),
                                            road::mix(viewpoint.offset, offset, share));
            camera.height = std::max(camera.height, ground + (between - ground) / share + kLeastClearance);
        }
        const double carRow =
            camera.centre.y + (camera.height - ground) * camera.focalLength / camera.back - viewport.centre().y;
        camera.centre.y += std::clamp(carRow, kHighestCar * unit, kLowestCar * unit) - carRow;
    }
    camera.height += viewpoint.lift * (1 - underRoof);
    camera.centre = camera.centre + road::Vec2{viewpoint.shake.x, viewpoint.shake.y} * unit;
    return camera;
}

}  // namespace hairpin::world
