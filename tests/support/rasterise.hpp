#pragma once

#include "game/draw/draw_list.hpp"

namespace hairpin::testing {

/// The picture that a draw list makes over black, without a display. Textures are not smoothed.
draw::Texture rasterise(const draw::DrawList& list);

inline draw::Color pixelAt(const draw::Texture& picture, int x, int y) {
    return picture.pixels.at(y * picture.width + x);
}

}  // namespace hairpin::testing
