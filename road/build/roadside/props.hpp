#pragma once

#include <vector>

#include "road/build/road.hpp"

namespace hairpin::road {

/// Everything that stands by a road whose segments, checkpoints and runs are known.
std::vector<Prop> planProps(const Track& track, const Road& road);

}  // namespace hairpin::road
