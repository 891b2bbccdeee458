#pragma once

#include <span>

#include "road/import/trace/trace.hpp"

namespace hairpin::road {

/// Where a line goes again over ground that it has covered, in the same direction.
struct Repeat {
    std::size_t earlier = 0;  ///< the point of the pass before
    std::size_t later = 0;
    double ahead = 0;  ///< how far the later point is along the line from the earlier one
    double left = 0;   ///< and how far to its side

    std::size_t period() const { return later - earlier; }
};

/// In order, for each point of an evenly spaced line that comes within `reach` of a point at least `shortestPeriod`
/// before it.
std::vector<Repeat> repeatsOf(std::span<const TracePoint> points, double reach, std::size_t shortestPeriod);

}  // namespace hairpin::road
