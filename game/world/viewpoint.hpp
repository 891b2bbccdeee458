#pragma once

#include <algorithm>
#include <optional>

#include "game/gfx/draw_list.hpp"
#include "game/world/land/land.hpp"
#include "road/view/road_view.hpp"

namespace hairpin::world {

inline constexpr double kDefaultReach = 600;

/// Where the picture is taken from, whatever the size of the window.
struct Viewpoint {
    double distance = 0;  ///< of the car that is followed, or of a camera beside the road
    double offset = 0;    ///< of the camera
    double speed = 0;
    double back = 7.6;  ///< 0 for a camera on the car's nose, or beside the road
    double height = 2.75;
    double fieldOfView = 60;  ///< vertical, in degrees
    double reach = kDefaultReach;
    gfx::Point shake;  ///< in screen heights
    float speedLines = 0;
    double swing = 0;  ///< as in road::Camera
    double roll = 0;   ///< how far the horizon rises for each pixel to the right
    int facing = 1;
    int followed = -1;     ///< the vehicle that nothing may hide
    bool onBoard = false;  ///< that vehicle is not drawn
    /// The distance and the offset that a camera beside the road keeps in the middle.
    std::optional<road::Vec2> watched;
    double lift = 0;  ///< by which it has followed a jump, on top of its height
};

/// The pixels that count as one screen height. A wider window shows more to the sides, and one narrower than 4:3 more
/// sky and road, so that nothing is ever stretched or cropped away.
inline float screenUnit(gfx::Rect viewport) {
    return std::min(viewport.height, viewport.width * 0.75F);
}

/// Keeps clear of the road and its walls, and keeps the car in the frame however steep the road is.
road::Camera cameraFor(const road::Road& road, const Land& land, const Viewpoint& viewpoint, gfx::Rect viewport);

}  // namespace hairpin::world
