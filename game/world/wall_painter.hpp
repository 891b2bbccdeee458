#pragma once

#include "game/world/shot.hpp"

namespace hairpin::world {

bool hasWalls(const Shot& shot, const road::Slice& slice);

/// A slice's barriers, rock faces, bridge rails or length of tunnel.
void paintWalls(const Shot& shot, const road::Slice& slice);

}  // namespace hairpin::world
