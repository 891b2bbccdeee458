#pragma once

#include "road/track/track.hpp"

namespace hairpin::road {

/// Resizes lengths and heights alike, so that slopes stay as they are. Reports a point that leaves the limits.
void scaleTrack(Track& track, double scale, Diagnostics& diagnostics);

}  // namespace hairpin::road
