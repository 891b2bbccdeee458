#include "game/world/vehicle_painter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "game/world/other_road_painter.hpp"
#include "game/world/road_marks.hpp"

namespace hairpin::world {
namespace {

/// A vehicle this low can be right behind the followed one without hiding it.
constexpr double kHarmlessHeight = 1;

CarPose poseAt(const Shot& shot, const Vehicle& vehicle, const VehiclePlace& place) {
    const road::Camera& camera = shot.view.camera();
    const road::Road& road = shot.road();
    const auto groundAt = [&](double along, double aside) {
        const double half = road.widthAt(place.distance) / 2;
        const double offset = place.offset + aside;
        return road.heightAt(place.distance + along) - road.bankAt(place.distance) * std::clamp(offset, -half, half) +
               (place.onDrivenRoad ? shot.land().surfaceAt(place.distance, offset) : place.rise);
    };
    CarPose pose = vehicle.pose;
    pose.centre = {static_cast<float>(camera.centre.x), static_cast<float>(camera.centre.y)};
    pose.focalLength = static_cast<float>(camera.focalLength);
    pose.x =
        static_cast<float>(camera.facing * (shot.view.curves().shiftAt(place.distance) + place.offset - camera.offset));
    pose.y = static_cast<float>(groundAt(0, 0) - camera.height);
    pose.z = static_cast<float>(camera.depthOf(place.distance));
    // A camera that swings into a corner would otherwise make the cars seem to point out of it.
    const double rate = shot.view.curves().rateAt(place.distance) + (camera.back > 0 ? 0.7 * camera.swing : 0);
    pose.yaw += static_cast<float>(std::atan(rate) + place.heading + (camera.facing < 0 ? std::numbers::pi : 0));
    pose.slope = static_cast<float>(std::atan(camera.facing * (groundAt(1.5, 0) - groundAt(-1.5, 0)) / 3));
    pose.bank = static_cast<float>(std::atan(camera.facing * (groundAt(0, -1) - groundAt(0, 1)) / 2));
    // One that comes between the camera and the followed car ducks out of the frame.
    if (pose.z < camera.back && place.onDrivenRoad) {
        const double inLine = road::ramp(std::abs(place.offset - camera.offset), 3.4, 1.8);
        const double close = road::ramp<double>(pose.z, camera.back - 1, camera.back - 4);
        const double closest = road::ramp<double>(pose.z, 0.55 * camera.back, 0);
        pose.y -=
            static_cast<float>(inLine * (close * std::max(0.0, vehicle.model->height - kHarmlessHeight) + closest));
    }
    return pose;
}

}  // namespace

std::optional<VehiclePlace> placeOnPiece(const Shot& shot, const RoadPiece& piece, double lap, const Vehicle& vehicle) {
    const auto& [from, to] = piece.ends;
    const double share = shot.road().gap(from.other, vehicle.distance) / (to.other - from.other);
    if (!(share >= 0 && share < 1)) return std::nullopt;
    const road::Vec2 step{to.distance - from.distance, to.offset - from.offset};
    const road::Vec2 place = road::Vec2{from.distance + lap, from.offset} + step * share +
                             from.toEdge * (2 * vehicle.offset / shot.road().widthAt(vehicle.distance));
    const double way = road::sign(to.other - from.other);
    return VehiclePlace{place.x,
                        place.y,
                        road::mix(riseSeen(shot, piece, lap, 0), riseSeen(shot, piece, lap, 1), share),
                        std::atan2(way * step.y, way * step.x),
                        presenceOf(shot, piece, lap),
                        false};
}

void paintVehicle(const Shot& shot, const Vehicle& vehicle, const VehiclePlace& place) {
    const bool inTunnel = shot.road().segmentAt(vehicle.distance).structure == road::Structure::Tunnel;
    const CarPose pose = poseAt(shot, vehicle, place);
    const themes::Sky& sky = shot.air().sky;
    const themes::Palette& palette = shot.palette();
    CarLook look = vehicle.look;
    // Cars are kept brighter than their surroundings, to be easy to read.
    look.light = inTunnel ? mix(palette.tunnelLight, palette.tunnel, 0.3F) : mix(sky.light, gfx::kWhite, 0.4F);
    look.sky = inTunnel ? palette.tunnelLight : sky.gradient[2];
    look.haze = sky.haze;
    look.hazeShare = shot.air().hazeAt(pose.z);
    look.lampsOn = inTunnel || shot.air().time != road::TimeOfDay::Day || shot.air().overcast > 0;
    look.opacity *= place.presence;
    if (shot.air().weather == road::Weather::Rain && place.onDrivenRoad && !inTunnel)
        paintReflections(shot, vehicle, place.distance);
    paintCar(shot.list, *vehicle.model, pose, look);
}

}  // namespace hairpin::world
