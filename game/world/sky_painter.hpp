#pragma once

#include "game/world/art_painter.hpp"

namespace hairpin::world {

/// The sky, the backdrop's layers, and the plain between them and the end of the road.
void paintSky(const Shot& shot);

}  // namespace hairpin::world
