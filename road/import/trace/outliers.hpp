#pragma once

#include "road/track/track.hpp"

namespace hairpin::road {

/// Removes, with a warning, the false fixes of a trace: a few points that leap away and straight back, or
/// that lie far off at either end. Heights that leap are dropped, so that their points lie on the slope around them.
void dropOutliers(std::vector<Waypoint>& points, bool inDegrees, Diagnostics& diagnostics);

}  // namespace hairpin::road
