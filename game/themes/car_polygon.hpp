#pragma once

#include "game/themes/car_model.hpp"

namespace hairpin::themes {

/// A convex, nearly flat piece of a body on its way into a mesh.
struct CarPolygon {
    std::vector<CarCorner> corners;
    Plane plane;
    CarMaterial material = CarMaterial::Paint;
    std::size_t part = 0;
};

/// Perpendicular to the polygon, and as long as its area is large.
Vec3 areaVector(const std::vector<CarCorner>& corners);

/// What lies in front of the plane; no corners if that has no area. Corners within `slack` count as on the plane.
CarPolygon frontPiece(const CarPolygon& polygon, Plane plane, float slack);

/// The same polygon on the other side of the car.
CarPolygon mirrored(CarPolygon polygon);

}  // namespace hairpin::themes
