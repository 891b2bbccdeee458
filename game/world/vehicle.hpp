#pragma once

#include "game/world/car_painter.hpp"

namespace hairpin::world {

/// A car as it is to be drawn in this frame.
struct Vehicle {
    const themes::CarModel* model = nullptr;
    double distance = 0;
    double offset = 0;
    double speed = 0;
    CarPose pose;  ///< its attitude on the road; the painter adds its place
    CarLook look;  ///< its paint and lamps; the painter adds the light
};

}  // namespace hairpin::world
