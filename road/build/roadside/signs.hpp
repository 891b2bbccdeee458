#pragma once

#include "road/build/roadside/verge.hpp"

namespace hairpin::road {

/// The start, each checkpoint, and a stage's finish.
void placeGantries(Verge& verge);

/// Chevrons around bends and braking boards before corners, each with a clear view reserved in front of it.
void placeSigns(Verge& verge);

}  // namespace hairpin::road
