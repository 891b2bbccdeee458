#pragma once

#include "game/themes/car_design.hpp"
#include "game/themes/car_polygon.hpp"

namespace hairpin::themes {

/// The part without the sections and points that change its shape by less than `tolerance` metres.
CarPart simplified(CarPart part, float tolerance);

/// The panels of a part and of its twin, with normals blended across gentle folds. The underside is left open.
/// A panel that is twisted by more than `flatness` metres becomes two triangles.
std::vector<CarPolygon> loft(const CarPart& part, float flatness);

}  // namespace hairpin::themes
