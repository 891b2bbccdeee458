#pragma once

#include <span>

#include "road/build/road.hpp"

namespace hairpin::road {

/// One stage of a route, and the way taken at its end: -1 left, 1 right, or 0 after the last.
struct Leg {
    const Track* track = nullptr;
    const Road* road = nullptr;
    int side = 0;
};

/// One long open road, with a Track that holds only what dressing it needs.
struct Route {
    Track track;
    Road road;
};

/// Joins open roads end to end, with a fork between each and the next. Routes that begin with the same legs are the
/// same up to the nose of the fork where they part, and mirror images from there to the end of its branches.
Route joinLegs(std::span<const Leg> legs);

}  // namespace hairpin::road
