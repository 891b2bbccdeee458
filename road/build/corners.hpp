#pragma once

#include <vector>

#include "road/build/road.hpp"

namespace hairpin::road {

/// A stretch that bends one way throughout. Through a loop's start line, `to` exceeds the length.
struct Corner {
    double from = 0;
    double to = 0;
    double apex = 0;    ///< where it is tightest
    double radius = 0;  ///< at the apex
    double turn = 0;    ///< in radians, positive to the right

    /// -1 for the left.
    double outside() const { return -sign(turn); }
};

/// Every stretch whose radius is under `radius`, in driving order.
std::vector<Corner> findCorners(const Road& road, double radius);

}  // namespace hairpin::road
