#include "game/world/cameras.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace hairpin::world {
namespace {

using content::CameraKind;
using road::ramp;

constexpr double kRestFieldOfView = 56;
constexpr double kSpeedFieldOfView = 13;
constexpr double kBoostFieldOfView = 8;
constexpr double kFastSpeed = 80;
constexpr double kMostSwing = 0.4;
constexpr double kRollShare = 0.3;
/// In a hairpin, and high on a hillside, the camera rises by up to this much to see over the edge.
constexpr double kMostRise = 1.9;
/// It follows nearly all of a jump, so that the car doesn't hide the road, and draws back to keep the shadow in view.
constexpr double kLiftFollowed = 0.88;
constexpr double kMostDrawnBack = 2.6;

/// Metres of road to a shot on television, of which a roadside camera has the last part.
constexpr double kShotLength = 300;
constexpr double kRoadsideLength = 150;
constexpr double kRoadsideHeight = 3.4;
constexpr double kRoadsideHalfView = 6.5;
/// The shot ends when the car is this near the camera.
constexpr double kRoadsideMargin = 11;

/// Radians that the road turns just ahead, counting the nearest metres most.
double turnAhead(const road::Road& road, double distance) {
    constexpr double kStep = 3;
    constexpr double kBehind = 9;
    constexpr double kSpan = 66;
    double turn = 0;
    for (int step = 0; step * kStep < kSpan; ++step) {
        const double at = (distance - kBehind + step * kStep) / road.segmentLength;
        const auto index = static_cast<int>(std::floor(at));
        turn += road::mix(road.curvature(index), road.curvature(index + 1), at - index) * kStep *
                std::sin(std::numbers::pi * (step + 0.5) * kStep / kSpan);
    }
    return turn;
}

Viewpoint fromCar(const Scene& scene, const CameraSubject& subject, CameraKind kind, bool lookingBack,
                  const CameraOptions& options) {
    const double pace = ramp(subject.speed, 0.0, kFastSpeed);
    // The camera closes in as its view widens, so the road stretches while the car keeps most of its size.
    Viewpoint view{.distance = subject.distance,
                   .offset = subject.offset - subject.lag,
                   .speed = subject.speed,
                   .back = 8.3 - 1.25 * pace - 0.35 * subject.rush + 0.2 * subject.squat,
                   .height = 2.95 - 0.42 * pace - 0.1 * subject.rush + 1.6 * subject.spring,
                   .fieldOfView = kRestFieldOfView + kSpeedFieldOfView * pace * pace + kBoostFieldOfView * subject.rush,
                   .reach = options.reach,
                   .shake = subject.shake,
                   .speedLines = options.flashes && !lookingBack
                                     ? static_cast<float>(std::max(subject.rush, 0.25 * ramp(pace, 0.88, 1.0)))
                                     : 0,
                   .facing = lookingBack ? -1 : 1,
                   .followed = subject.car};
    const double turn = lookingBack ? 0 : turnAhead(scene.road(), subject.distance);
    const double tightness = road::smoothstep(ramp(std::abs(turn), 0.25, 1.35));
    if (options.sway) {
        // Once well into the corner it lets the road run off the side of the picture, as a hairpin does.
        const double made = ramp(std::abs(turnAhead(scene.road(), subject.distance - 45)), 0.3, 1.2);
        view.swing = kMostSwing * road::sign(turn) * tightness * (1 - 0.65 * road::smoothstep(made));
        view.roll = kRollShare * view.facing * scene.road().bankAt(subject.distance);
    }
    if (kind == CameraKind::Bumper) {
        view.offset = subject.offset;
        view.back = 0;
        view.height = 1.15 + subject.spring + subject.lift;
        view.roll *= 2;
        view.onBoard = true;
        return view;
    }
    const double rise =
        kMostRise * std::max(tightness, 0.4 * ramp(scene.land.altitudeAt(subject.distance), 15.0, 60.0));
    view.lift = subject.lift - (1 - kLiftFollowed) * std::min(subject.lift, kMostDrawnBack);
    view.back += std::min(view.lift, kMostDrawnBack);
    view.height += rise + (kind == CameraKind::Far ? 2.9 : 0);
    view.back += 0.75 * rise + (kind == CameraKind::Far ? 5.2 : 0);
    return view;
}

/// Whether a camera at `post` would see a car all the way from where its shot begins.
bool suitsRoadside(const Scene& scene, double post) {
    constexpr double kMostTurn = 0.9;
    const road::Road& road = scene.road();
    const double eye = road.heightAt(post) + kRoadsideHeight;
    double steepest = -1e9;
    for (int step = 0; step * 8 < kRoadsideLength + 2 * kRoadsideMargin; ++step) {
        const double at = post - step * 8 + 8;
        const road::Segment& segment = road.segmentAt(at);
        if (segment.structure == road::Structure::Tunnel || road.forkAt(at) != nullptr ||
            road.wrap(at) != std::clamp(road.wrap(at), 0.0, road.length()))
            return false;
        if (std::abs(scene.land.headingAt(at) - scene.land.headingAt(post)) > kMostTurn) return false;
        if (at >= post) continue;
        const double sight = (road.heightAt(at) - eye) / (post - at);
        if (sight + 0.3 / (post - at) < steepest) return false;
        steepest = std::max(steepest, sight);
    }
    return true;
}

Viewpoint onTelevision(const Scene& scene, const CameraSubject& subject, const CameraOptions& options) {
    constexpr std::array kOnCar{CameraKind::Chase, CameraKind::Far, CameraKind::Chase, CameraKind::Bumper,
                                CameraKind::Far};
    const auto shot = static_cast<std::size_t>(std::max(0.0, subject.distance) / kShotLength);
    const double end = static_cast<double>(shot + 1) * kShotLength;
    const double post = end + kRoadsideMargin;
    if (subject.distance < end - kRoadsideLength || !suitsRoadside(scene, post))
        return fromCar(scene, subject, kOnCar[shot % kOnCar.size()], false, options);
    return watchFrom(scene, post, kRoadsideHeight, kRoadsideHalfView, subject.car, {subject.distance, subject.offset},
                     options);
}

}  // namespace

Viewpoint placeCamera(const Scene& scene, const CameraSubject& subject, CameraKind kind, bool lookingBack,
                      const CameraOptions& options) {
    return kind == CameraKind::Television && !lookingBack ? onTelevision(scene, subject, options)
                                                          : fromCar(scene, subject, kind, lookingBack, options);
}

Viewpoint watchFrom(const Scene& scene, double post, double height, double halfView, int car, road::Vec2 place,
                    const CameraOptions& options) {
    // On the outside of the bend, so that nothing comes between, and zoomed to keep the car about one size.
    const double side = scene.land.headingAt(post) > scene.land.headingAt(post - kRoadsideLength) ? -1 : 1;
    const double fieldOfView =
        std::clamp(2 * std::atan(halfView / (post - place.x)) * 180 / std::numbers::pi, 2 * halfView, 55.0);
    return {.distance = post,
            .offset = side * (scene.road().widthAt(post) / 2 - 0.5),
            .back = 0,
            .height = height,
            .fieldOfView = fieldOfView,
            .reach = options.reach,
            .facing = -1,
            .followed = car,
            .watched = place};
}

}  // namespace hairpin::world
