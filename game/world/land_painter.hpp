#pragma once

#include "game/world/shot.hpp"

namespace hairpin::world {

/// One slice of the land and the water on both sides, and of what lies under a bridge or over a tunnel.
void paintLand(const Shot& shot, const road::Slice& slice);

}  // namespace hairpin::world
