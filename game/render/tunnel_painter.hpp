#pragma once

#include "game/render/shot.hpp"

namespace hairpin::render {

/// One slice of a tunnel's walls, roof and lights.
void paintTunnel(const Shot& shot, const road::Slice& slice);

/// Whether a tunnel is entered at the slice's near cut.
bool startsTunnel(const Shot& shot, const road::Slice& slice);

/// The hillside and the arch around a tunnel's mouth.
void paintPortal(const Shot& shot, const road::Slice& slice);

}  // namespace hairpin::render
