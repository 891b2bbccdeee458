#pragma once

#include "game/render/car_canvas.hpp"
#include "game/render/car_palette.hpp"

namespace hairpin::render {

/// What the painters of a car's pieces share.
struct CarScene {
    CarCanvas& canvas;
    const art::CarModel& model;
    const CarPose& pose;
    const CarLook& look;
    CarPalette palette;
    CarFrame ground;  ///< of the wheels and the shadow
    CarFrame body;    ///< on its springs
    art::CarDetail detail = art::CarDetail::Near;
};

void paintCarShadow(const CarScene& scene);
/// The treads, which the body hides in part, so they come before it.
void paintCarTreads(const CarScene& scene);
void paintCarBody(const CarScene& scene);
/// The outer faces of the wheels on the camera's side, which stand proud of the body, so they come after it.
void paintCarWheelFaces(const CarScene& scene);
void paintCarGlows(const CarScene& scene);
void paintCarFlames(const CarScene& scene);

}  // namespace hairpin::render
