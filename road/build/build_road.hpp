#pragma once

#include <optional>

#include "road/build/road.hpp"
#include "road/track/track.hpp"

namespace hairpin::road {

/// Builds the road, bit for bit the same on every platform. Nothing if the track's shape cannot make one.
std::optional<Road> buildRoad(const Track& track, Diagnostics& diagnostics);

}  // namespace hairpin::road
