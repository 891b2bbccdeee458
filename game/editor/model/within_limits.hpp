#pragma once

#include "road/track/track.hpp"

namespace hairpin::editor::model {

/// Holds every value to what a track file may say. False if one is not a number, or a list is too long.
bool holdWithinLimits(road::Track& track);

}  // namespace hairpin::editor::model
