#pragma once

#include <cstdint>

#include "road/build/road.hpp"

namespace hairpin::road {

/// Covers what affects driving: the segments, the checkpoints and the solid props. Where the road lies on the map and
/// what can only be seen are left out.
std::uint64_t drivingHash(const Road& road);

}  // namespace hairpin::road
