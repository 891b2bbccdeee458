#pragma once

#include "road/track/read_track.hpp"

namespace hairpin::road {

/// The options' `scale`, or else the one that makes the track's road as long as their `length`.
double scaleFor(const Track& track, const ImportOptions& options);

/// Resizes lengths and heights alike, so that slopes stay as they are. Reports a point that leaves the limits.
void scaleTrack(Track& track, double scale, Diagnostics& diagnostics);

}  // namespace hairpin::road
