#pragma once

#include <span>
#include "road/import/ways/way.hpp"

namespace hairpin::road {

struct FoundRoute {
    std::vector<WayStep> steps;  ///< none if the stops all come to one place
    std::vector<double> misses;  ///< metres from each stop to the way that it was moved onto
};

/// The cheapest drive through the stops in order. It goes the wrong way up a street only if there is no other.
/// Each stop becomes a place of the nearest way that is connected to the others.
FoundRoute findRoute(std::vector<Way>& ways, std::span<const Vec2> stops);

}  // namespace hairpin::road
