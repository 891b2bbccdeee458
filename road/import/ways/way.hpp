#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "road/math/vec2.hpp"

/// Finding one road among the many lines of a map.
namespace hairpin::road {

/// A line of a map. Ways are joined wherever they have a place in common, at their ends or not.
struct Way {
    std::vector<Vec2> places;  ///< as longitude and latitude
    int oneWay = 0;            ///< 1 if it is driven only in its own order, and -1 if only against it
    double cost = 1;           ///< of each metre, to a route
};

/// One step of a road, between neighbouring places of a way.
struct WayStep {
    std::size_t way = 0;
    std::size_t from = 0;
    std::size_t to = 0;
};

/// Whether a way of this name, or with this role in a circuit, is a pit lane, a kart track or the like.
bool isSideTrack(std::string_view nameOrRole);

}  // namespace hairpin::road
