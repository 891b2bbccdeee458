#pragma once

#include "game/world/shot.hpp"

namespace hairpin::world {

/// Rain or snow in front of everything, streaming past faster the faster the camera goes.
void paintPrecipitation(const Shot& shot, double speed);

/// Streaks of air at the edges of the picture. `strength` is 0 to 1.
void paintSpeedLines(const Shot& shot, float strength);

}  // namespace hairpin::world
