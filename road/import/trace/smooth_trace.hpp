#pragma once

#include "road/track/track.hpp"

namespace hairpin::road {

/// Waypoints for a drivable road along a GPS trace that is in metres and has at least one point.
/// None, with an error, if it gets nowhere. Any other that cannot be a road is refused when the road is built.
std::vector<Waypoint> smoothTrace(std::vector<Waypoint> fixes, bool closed, Diagnostics& diagnostics);

}  // namespace hairpin::road
