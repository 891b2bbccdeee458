#pragma once

#include "game/world/car_canvas.hpp"
#include "game/world/car_palette.hpp"

namespace hairpin::world {

/// What the painters of a car's pieces share.
struct CarScene {
    CarCanvas& canvas;
    const themes::CarModel& model;
    const CarPose& pose;
    const CarLook& look;
    CarPalette palette;
    CarFrame shadow;
    CarFrame ground;  ///< of the wheels
    CarFrame body;    ///< on its springs
    themes::CarDetail detail = themes::CarDetail::Near;
};

void paintCarShadow(const CarScene& scene);
/// The treads, which the body hides in part, so they come before it.
void paintCarTreads(const CarScene& scene);
void paintCarBody(const CarScene& scene);
/// A body has no underside of its own.
void paintCarFloor(const CarScene& scene);
/// The outer faces of the wheels on the camera's side, which stand proud of the body, so they come after it.
void paintCarWheelFaces(const CarScene& scene);
void paintCarGlows(const CarScene& scene);
void paintCarFlames(const CarScene& scene);

}  // namespace hairpin::world
