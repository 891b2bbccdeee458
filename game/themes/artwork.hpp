#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/gfx/draw_list.hpp"

namespace hairpin::themes {

/// In metres from where the picture touches the ground: x right, y up, z away from the viewer.
struct ArtVertex {
    float x = 0;
    float y = 0;
    float z = 0;
    gfx::Color color;  ///< already lit for the time of day
};

/// Flat-coloured triangles in painting order.
struct ArtMesh {
    std::vector<ArtVertex> vertices;
    std::vector<std::uint16_t> indices;
};

/// Mesh i is good up to this many pixels to the metre, and the last beyond.
inline constexpr std::array<float, 5> kDetailLevels{2.5F, 6, 15, 40, 160};

/// One picture of a piece of scenery or a backdrop: vector art at several levels of detail, or a PNG sprite.
struct Artwork {
    std::array<ArtMesh, kDetailLevels.size()> meshes;
    gfx::TextureHandle sprite;  ///< if set, it fills the bounds and there are no meshes; already lit
    float left = 0;
    float right = 0;
    float top = 0;
    float below = 0;      ///< how far it reaches under its foot, as a pool of light does
    float depth = 0;      ///< the largest z; 0 for a flat picture
    float shadow = 0;     ///< radius of the contact shadow that the renderer adds; 0 for none
    bool mirrors = true;  ///< drawn for the right of the road and flipped for the left; false for lettering

    const ArtMesh& meshFor(float pixelsPerMetre) const {
        std::size_t level = 0;
        while (level + 1 < meshes.size() && pixelsPerMetre > kDetailLevels[level]) ++level;
        return meshes[level];
    }
};

}  // namespace hairpin::themes
