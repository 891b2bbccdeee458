#pragma once

#include <vector>

#include "road/build/road.hpp"

namespace hairpin::road {

/// The distances of the track's checkpoints in order, or without any the ends of three equal sectors. One that all but
/// coincides with the start, the finish or another is left out with a warning.
std::vector<double> placeCheckpoints(const Track& track, const Road& road, Diagnostics& diagnostics);

}  // namespace hairpin::road
