#pragma once

#include <cstdint>
#include <vector>

#include "road/build/road.hpp"

namespace hairpin::road {

/// A place from which scenery is laid out afresh.
struct Landmark {
    double distance = 0;
    std::uint64_t seed = 0;
};

/// The start, and then waypoints at least `spacing` from each other and from the ends. Whether a waypoint is one, and
/// its seed, depend only on the track's seed and the shape nearby: not on its number, its distance or its coordinates.
std::vector<Landmark> findLandmarks(const Track& track, const Road& road, double spacing);

}  // namespace hairpin::road
