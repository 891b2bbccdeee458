#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "road/spline/path.hpp"

namespace hairpin::road {

/// The time allowed from one waypoint to the next: 1, the square root of their distance, or their distance.
enum class KnotSpacing : std::uint8_t { Uniform, Centripetal, Chordal };

/// The Catmull-Rom spline through two or more waypoints, of which no neighbours coincide. Piece i starts at waypoint i.
/// A loop wraps its neighbours; an open path leaves its first point heading for the second, and arrives likewise.
/// The pieces that `straight` marks are exact lines, which their neighbours meet without a kink.
Path catmullRomPath(std::span<const Vec2> waypoints, KnotSpacing spacing, bool closed,
                    const std::vector<bool>& straight = {});

}  // namespace hairpin::road
