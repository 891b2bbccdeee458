#pragma once

#include "road/build/road.hpp"

namespace hairpin::road {

/// Gives the segments their positions by integrating their curvature, northwards from (0, 0). What a loop lacks of
/// closing, in heading and in place, is spread evenly over the lap; the curvature that is driven stays as it is.
void mapFromCurvature(Road& road);

}  // namespace hairpin::road
