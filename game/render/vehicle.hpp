#pragma once

#include "game/render/car_painter.hpp"

namespace hairpin::render {

/// A car as it is to be drawn in this frame.
struct Vehicle {
    const art::CarModel* model = nullptr;
    double distance = 0;
    double offset = 0;
    double speed = 0;
    CarPose pose;  ///< its attitude on the road; the painter adds its place
    CarLook look;  ///< its paint and lamps; the painter adds the light
};

}  // namespace hairpin::render
