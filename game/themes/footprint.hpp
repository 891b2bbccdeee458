#pragma once

#include "game/themes/artwork.hpp"

namespace hairpin::themes {

/// How many metres a picture reaches from its origin towards the road, which is on its left unless `roadOnRight`.
/// Pools of light and shade don't count, nor does a lamp's arm or a tree's crown that cars pass under.
double footprintOf(const Artwork& artwork, double scale, bool roadOnRight = false);

}  // namespace hairpin::themes
