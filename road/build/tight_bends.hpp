#pragma once

#include "road/build/road.hpp"

namespace hairpin::road {

/// Warns of the first few bends that are too tight to drive, each at its nearest point, or at its own entry in `bends`.
void warnOfTightBends(const Track& track, const Road& road, Diagnostics& diagnostics);

}  // namespace hairpin::road
