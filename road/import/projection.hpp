#pragma once

#include <span>

#include "road/track/track.hpp"

namespace hairpin::road {

inline constexpr double kMaxLongitude = 180;
inline constexpr double kMaxLatitude = 90;

/// Roughly how many metres lie between two places in degrees: within 1% for places up to 100 km apart.
double groundDistance(Vec2 from, Vec2 to);

/// Turns degrees (x longitude, y latitude) on the WGS 84 ellipsoid into metres east and north of the first point.
/// False, with an error, if the points are too far apart to be one road.
bool projectToMetres(std::span<Waypoint> points, Diagnostics& diagnostics);

}  // namespace hairpin::road
