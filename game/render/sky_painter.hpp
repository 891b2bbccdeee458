#pragma once

#include "game/render/art_painter.hpp"

namespace hairpin::render {

/// The sky, the backdrop's layers, and the plain between them and the end of the road.
void paintSky(const Shot& shot);

}  // namespace hairpin::render
