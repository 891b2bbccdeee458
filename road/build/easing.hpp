#pragma once

#include "road/build/road.hpp"

namespace hairpin::road {

/// Sets each segment's curvature to the raw curvature averaged under a raised cosine that reaches `ease` metres each
/// way, or half the road if that is less. The window wraps on a loop and reflects at a stage's ends, so the total turn
/// is kept. The time taken doesn't depend on the window's size.
void easeCurvature(double ease, Road& road);

}  // namespace hairpin::road
