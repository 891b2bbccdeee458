#pragma once

#include "game/themes/plane_geometry.hpp"

namespace hairpin::themes {

/// The parts of a shape where `dot(normal, point)` is at least `least`. They fill by the same rule as the whole.
std::vector<Contour> clippedToSide(std::span<const Contour> contours, Vec2 normal, double least);

/// The parts inside a convex window.
std::vector<Contour> clippedTo(std::vector<Contour> contours, const Contour& window);

}  // namespace hairpin::themes
