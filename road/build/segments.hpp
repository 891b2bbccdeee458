#pragma once

#include <optional>
#include <vector>

#include "road/build/road.hpp"
#include "road/spline/monotone_curve.hpp"

/// What the two forms of track, points and bends, share.
namespace hairpin::road {

/// False, with an error that names the limit, for a road known to be longer than `atLeast` if that is too long.
bool checkNotTooLong(double atLeast, const Track& track, Diagnostics& diagnostics);

/// A road of that length in blank segments of about a metre. Nothing, and an error, outside the limits.
std::optional<Road> cutIntoSegments(double length, const Track& track, Diagnostics& diagnostics);

/// Gives every segment its height and width. The road's waypoint distances must be known.
void applyProfiles(std::vector<Knot> heights, std::vector<Knot> widths, Road& road);

}  // namespace hairpin::road
