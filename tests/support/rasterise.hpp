#pragma once

#include "game/gfx/draw_list.hpp"

namespace hairpin::testing {

/// The picture that a draw list makes over black, without a display. Textures are not smoothed.
gfx::Texture rasterise(const gfx::DrawList& list);

inline gfx::Color pixelAt(const gfx::Texture& picture, int x, int y) {
    return picture.pixels.at(y * picture.width + x);
}

}  // namespace hairpin::testing
