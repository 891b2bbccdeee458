#pragma once

#include <vector>

#include "road/build/road.hpp"

namespace hairpin::road {

/// Divides the roadside into runs, by the track's seed and its rules that name a style. Runs hang from waypoints, so
/// an edit changes them only nearby. On a loop, the first and last are the two halves of the start's village.
std::vector<Run> planRuns(const Track& track, const Road& road);

}  // namespace hairpin::road
