#pragma once

#include <string>

#include "road/build/road.hpp"

namespace hairpin::road {

/// An SVG document with the road's plan, its height and curvature profiles, and its faults.
std::string trackMapSvg(const Track& track, const Road& road);

}  // namespace hairpin::road
