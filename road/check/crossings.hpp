#pragma once

#include "road/check/faults.hpp"

namespace hairpin::road {

/// Where the road comes within `margin` metres, edge to edge, of an earlier part with less than kHeadroom between them.
/// The faults' waypoints are left at 0.
std::vector<Fault> findCrossings(const Road& road, double margin = 0);

}  // namespace hairpin::road
