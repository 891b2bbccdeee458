#pragma once

#include "game/gfx/draw_list.hpp"
#include "game/themes/car_model.hpp"

namespace hairpin::world {

/// Where a car is in front of the camera. A point at (x, y, z) lands on centre + (x, -y) * focalLength / z.
struct CarPose {
    gfx::Point centre;
    float focalLength = 1;
    float x = 0;  ///< of the ground under the car's middle, in metres: right of the camera,
    float y = 0;  ///< above it,
    float z = 0;  ///< and ahead of it

    float yaw = 0;        ///< radians, nose to the right; any angle
    float slope = 0;      ///< radians, nose up, wheels and shadow included
    float bank = 0;       ///< radians, right side down, likewise
    float pitch = 0;      ///< radians, nose up, of the body on its springs
    float roll = 0;       ///< radians, right side down, of the body on its springs
    float bounce = 0;     ///< metres, of the body on its springs
    float steer = 0;      ///< radians, of the front wheels
    float wheelTurn = 0;  ///< radians rolled

    float lift = 0;  ///< metres of the whole car over the ground, on which its shadow stays
    float tilt = 0;  ///< radians, nose up, of the whole car; any angle
    float flip = 0;  ///< radians, right side down, likewise
};

struct CarLook {
    gfx::Color paint;
    gfx::Color light = gfx::kWhite;  ///< multiplies everything but the lamps
    gfx::Color sky;                  ///< reflected in glass and paint
    gfx::Color haze;
    float hazeShare = 0;
    float opacity = 1;  ///< below 1 for a ghost
    bool braking = false;
    bool lampsOn = false;
    float flame = 0;  ///< length of the boost flames in metres
};

/// Paints a car and its shadow as flat-shaded triangles, with less detail when it is small. Allocates nothing.
void paintCar(gfx::DrawList& list, const themes::CarModel& model, const CarPose& pose, const CarLook& look);

}  // namespace hairpin::world
