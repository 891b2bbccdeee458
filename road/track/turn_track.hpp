#pragma once

#include "road/track/track.hpp"

namespace hairpin::road {

/// The same road, driven the other way. A loop keeps its start line.
void reverseTrack(Track& track);

/// Swaps left and right, as east and west are swapped on the map.
void mirrorTrack(Track& track);

}  // namespace hairpin::road
