#pragma once

#include <vector>

#include "road/build/road.hpp"

namespace hairpin::ai {

/// Where the items ask a driver to be on one segment.
struct Detour {
    float offset = 0;
    float weight = 0;  ///< from 0, which leaves it to the driver's own line, to 1
    bool forPad = false;
};

/// For each segment: onto ramps and boost pads, and round oil, puddles and cones. Empty on a road without items.
std::vector<Detour> planDetours(const road::Road& road, const std::vector<float>& line);

}  // namespace hairpin::ai
