#pragma once

#include <vector>

#include "road/build/road.hpp"

namespace hairpin::ai {

/// A car can hardly brake in the air. This lowers the planned speed, one for each segment, wherever a flight from
/// there would come down too fast for what follows. Returns whether it lowered any.
bool slowForJumps(std::vector<float>& speeds, const road::Road& road);

}  // namespace hairpin::ai
