#pragma once

#include "game/world/shot.hpp"

namespace hairpin::world {

/// One slice of the driven road, with its verges and markings. `speed` draws its surface out into streaks.
void paintRoad(const Shot& shot, const road::Slice& slice, double speed);

gfx::Color surfaceColor(const themes::Palette& palette, road::Surface surface);

}  // namespace hairpin::world
