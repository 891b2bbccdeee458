#pragma once

#include <optional>

#include "road/build/road.hpp"

/// The first step of building: a bare road with its map, curvature, height, width and waypoint distances.
namespace hairpin::road {

std::optional<Road> shapeFromPoints(const Track& track, Diagnostics& diagnostics);

/// Bends ease themselves in and out, so the track's `ease` plays no part.
std::optional<Road> shapeFromBends(const Track& track, Diagnostics& diagnostics);

}  // namespace hairpin::road
