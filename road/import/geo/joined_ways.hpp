#pragma once

#include <span>

#include "road/import/geo/join_parts.hpp"

namespace hairpin::road {

/// One of a map's lines, in degrees.
struct MapWay {
    const LinePart* points = nullptr;
    int oneWay = 0;
};

/// A road along several ways.
struct JoinedWays {
    LinePart points;  ///< a lap ends where it began
    double metres = 0;
    std::vector<std::size_t> used;  ///< the ways, in rising order; none if there is no such road
};

/// The longest lap, which starts on the first of its ways.
JoinedWays lapOfWays(std::span<const MapWay> ways);

/// The shortest road between the two places that are furthest apart by road, unless it has to turn back at a fork.
JoinedWays stageOfWays(std::span<const MapWay> ways);

}  // namespace hairpin::road
