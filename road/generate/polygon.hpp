#pragma once

#include <vector>

#include "road/generate/lap.hpp"
#include "road/math/random.hpp"

namespace hairpin::road {

using CornerPolygon = std::vector<Vec2>;

/// A polygon of that perimeter whose sides don't cross. Its first side is long, and the rest lies north of it.
CornerPolygon scatteredPolygon(int corners, double perimeter, Random& random);

/// The change of heading at a vertex, in radians, positive to the left.
double turnAt(const CornerPolygon& polygon, std::size_t vertex);

/// The lesser of its total turns to the left and to the right, in radians. A blob has none.
double windingOf(const CornerPolygon& polygon);

/// Given the size of a turn in radians.
using RadiusChooser = double (*)(double turn, Random& random);

/// A pulley in each corner, made smaller where it would leave less than `straight` metres of a side.
std::vector<Pulley> roundCorners(const CornerPolygon& polygon, RadiusChooser chooseRadius, double straight,
                                 Random& random);

}  // namespace hairpin::road
