#pragma once

#include <span>

#include "road/track/track.hpp"

namespace hairpin::road {

/// Turns degrees (x longitude, y latitude) on the WGS 84 ellipsoid into metres east and north of the first point,
/// to the millimetre. False, with an error, if the points are too far apart to be one road.
bool projectToMetres(std::span<Waypoint> points, Diagnostics& diagnostics);

}  // namespace hairpin::road
