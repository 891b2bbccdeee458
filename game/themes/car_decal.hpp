#pragma once

#include "game/themes/car_design.hpp"
#include "game/themes/car_polygon.hpp"

namespace hairpin::themes {

/// A point of a drawing of the car: (x, y) from the rear or front, (z, y) from the side, (x, z) from the top.
Vec3 seenFrom(CarView view, float u, float v);

std::vector<Vec3> discOutline(CarView view, Vec3 centre, float radius, int sides);

bool isConvexOutline(const std::vector<Vec3>& outline);

/// The pieces of a panel that the decal and its mirror image cover.
std::vector<CarPolygon> projectDecal(const CarDecal& decal, const CarPolygon& panel);

}  // namespace hairpin::themes
