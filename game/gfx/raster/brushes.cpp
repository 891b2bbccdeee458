#include "game/gfx/raster/brushes.hpp"

#include <array>
#include <cmath>

namespace hairpin::gfx::raster {
namespace {

/// In 256ths of a texel. NaN gives 0.
int placeAmong(float coordinate, int texels) {
    return static_cast<int>(
        std::min(static_cast<float>(256 * (texels - 1)), std::max(0.0F, 256 * coordinate - 127.5F)));
}

Color smoothTexel(const Texture& texture, Point at) {
    const int x = placeAmong(at.x, texture.width);
    const int y = placeAmong(at.y, texture.height);
    const Color* corner = &texture.pixels[y / 256 * texture.width + x / 256];
    const int right = x % 256 > 0 ? 1 : 0;
    const int down = y % 256 > 0 ? texture.width : 0;
    return mixByWeight(mixByWeight(corner[0], corner[right], x % 256),
                       mixByWeight(corner[down], corner[down + right], x % 256), y % 256);
}

}  // namespace

void readTexels(const Texture& texture, Point first, Point step, void* to) {
    std::array<Color, Tile::kWidth> row;
    // Text is drawn a texel to a pixel, and needs no filtering.
    const bool unscaled = std::abs(step.x - 1) < 1e-3F && std::abs(step.y) < 1e-3F;
    if (unscaled && std::abs(first.x) < static_cast<float>(2 * texture.width)) {
        const Color* texels = &texture.pixels[(placeAmong(first.y, texture.height) + 128) / 256 * texture.width];
        const auto x = static_cast<int>(std::floor(first.x));
        if (x >= 0 && x + Tile::kWidth <= texture.width) {
            std::memcpy(to, texels + x, sizeof row);
            return;
        }
        for (int i = 0; i < Tile::kWidth; ++i) row[i] = texels[std::clamp(x + i, 0, texture.width - 1)];
    } else {
        for (int i = 0; i < Tile::kWidth; ++i) row[i] = smoothTexel(texture, first + step * static_cast<float>(i));
    }
    std::memcpy(to, row.data(), sizeof row);
}

}  // namespace hairpin::gfx::raster
