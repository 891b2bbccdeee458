#pragma once

#include <span>
#include <vector>

#include "game/themes/plane_geometry.hpp"

namespace hairpin::themes {

struct Triangles {
    std::vector<Vec2> points;
    std::vector<std::size_t> indices;
};

/// Fills contours that may have holes and may cross, by the even-odd or else the non-zero rule.
Triangles triangulate(std::span<const Contour> contours, bool evenOdd);

/// A fan around a point inside a convex contour.
Triangles fanAround(Vec2 centre, const Contour& contour);

}  // namespace hairpin::themes
