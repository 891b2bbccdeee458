#pragma once

#include <string>
#include <string_view>

#include "road/build/road.hpp"

namespace hairpin::road {

/// An SVG document with the road's plan, its height and curvature profiles, and its faults.
std::string trackMapSvg(const Track& track, const Road& road);

/// Whether a file that starts so was written by trackMapSvg, and has not been through an editor since.
bool isTrackMap(std::string_view start);

}  // namespace hairpin::road
