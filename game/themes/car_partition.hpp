#pragma once

#include "game/themes/car_design.hpp"
#include "game/themes/car_polygon.hpp"

namespace hairpin::themes {

/// Sorts panels into a binary space partition, cutting them where it must, and lays each part's decals on its
/// panels. Planes are `slack` metres thick. Nothing if the mesh would be too large to draw.
std::optional<CarMesh> partition(std::vector<CarPolygon> panels, const std::vector<CarPart>& parts, float slack);

}  // namespace hairpin::themes
