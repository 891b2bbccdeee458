#pragma once

#include <cstdint>
#include <span>

#include "road/spline/path.hpp"

namespace hairpin::road {

/// The time allowed from one waypoint to the next: 1, the square root of their distance, or their distance.
enum class KnotSpacing : std::uint8_t { Uniform, Centripetal, Chordal };

/// The Catmull-Rom spline through two or more waypoints, of which no neighbours coincide. Piece i starts at waypoint i.
/// A loop wraps its neighbours; an open path leaves its first point heading for the second, and arrives likewise.
Path catmullRomPath(std::span<const Vec2> waypoints, KnotSpacing spacing, bool closed);

}  // namespace hairpin::road
