#pragma once

#include <optional>
#include <vector>

#include "road/spline/path.hpp"
#include "road/track/track.hpp"

namespace hairpin::road {

/// The spline of a track's points, measured from the first so that survey-sized coordinates lose no precision.
struct TrackPath {
    Vec2 origin;
    Path path;
    std::vector<double> parameters;  ///< u of each point as numbered in the file; repeated points share one
};

/// The points less the first, to the micrometre: the very same numbers wherever on the map the track lies.
std::vector<Vec2> localPoints(const Track& track);

/// Nothing, and an error, if the points are too few, the wrong number for Béziers, or a loop in a line.
std::optional<TrackPath> trackPath(const Track& track, Diagnostics& diagnostics);

}  // namespace hairpin::road
