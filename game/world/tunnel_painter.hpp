#pragma once

#include "game/world/shot.hpp"

namespace hairpin::world {

/// One slice of a tunnel's walls, roof and lights.
void paintTunnel(const Shot& shot, const road::Slice& slice);

/// Whether a tunnel is entered at the slice's near cut.
bool startsTunnel(const Shot& shot, const road::Slice& slice);

/// The wall and the arch around a tunnel's mouth.
void paintPortal(const Shot& shot, const road::Slice& slice);

}  // namespace hairpin::world
