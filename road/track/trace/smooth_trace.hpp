#pragma once

#include "road/track/track.hpp"

namespace hairpin::road {

/// Waypoints for a drivable road along a GPS trace that is in metres and has at least one point.
/// A trace too short or too long to be a road comes back as it is, to be refused when the road is built.
std::vector<Waypoint> smoothTrace(std::vector<Waypoint> fixes, bool closed);

}  // namespace hairpin::road
