#pragma once

#include "road/track/track.hpp"

namespace hairpin::road {

using LinePart = std::vector<Waypoint>;

/// Joins parts, in degrees and none of them empty, into as few lines as they make: those that share an end, in any
/// order and direction, and those that start near where the part before them ended. Rings stay apart.
std::vector<LinePart> joinParts(std::vector<LinePart> parts);

}  // namespace hairpin::road
