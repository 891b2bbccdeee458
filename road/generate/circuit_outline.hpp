#pragma once

#include <vector>

#include "road/math/random.hpp"
#include "road/math/vec2.hpp"

namespace hairpin::road {

/// A polygon of that perimeter whose sides don't cross. Its first side is the main straight, and runs along y = 0.
std::vector<Vec2> randomOutline(double perimeter, Random& random);

/// The change of heading at a vertex, in radians, positive to the left.
double turnAt(const std::vector<Vec2>& outline, std::size_t vertex);

}  // namespace hairpin::road
