#pragma once

#include "road/build/road.hpp"

namespace hairpin::road {

/// Gives every segment its bank, from the eased curvature and from what the track's points or bends state. An open
/// road is level at its ends, so a route's stages meet its forks without a step.
void applyBanking(const Track& track, Road& road);

}  // namespace hairpin::road
