#pragma once

#include "game/content/camera_kind.hpp"
#include "game/world/scene.hpp"
#include "game/world/viewpoint.hpp"

namespace hairpin::world {

/// How a car is moving, as far as a camera cares.
struct CameraSubject {
    int car = 0;
    double distance = 0;
    double offset = 0;
    double speed = 0;
    double lag = 0;   ///< metres by which the camera trails its moves across the road
    double rush = 0;  ///< 0 to 1, under boost
    double squat = 0;
    double spring = 0;
    gfx::Point shake;
    double lift = 0;  ///< over the road, in a jump
};

struct CameraOptions {
    bool shake = true;
    bool flashes = true;  ///< speed lines and flickering
    double reach = kDefaultReach;
    bool sway = true;  ///< rolling with the banking, and swinging towards a corner's apex
};

/// It depends on nothing but the subject and the road, so a replay is filmed the same way after any seek.
Viewpoint placeCamera(const Scene& scene, const CameraSubject& subject, content::CameraKind kind, bool lookingBack,
                      const CameraOptions& options);

/// Beside the road, `post` metres along it, looking back at a car that is coming, with `halfView` metres in view
/// above it and below.
Viewpoint watchFrom(const Scene& scene, double post, double height, double halfView, int car, road::Vec2 place,
                    const CameraOptions& options);

}  // namespace hairpin::world
