#pragma once

#include <limits>

#include "game/themes/artwork.hpp"

namespace hairpin::themes {

/// How a picture is looked at, away from any track.
struct ArtView {
    std::size_t level = kDetailLevels.size() - 1;
    float distance = 0;                                   ///< metres, which sets the perspective
    float mostScale = std::numeric_limits<float>::max();  ///< pixels to the metre
};

/// In full detail, from far enough away to show its front and a little of its side.
ArtView portraitOf(const Artwork& artwork);

/// As seen from the road, standing on the middle of the area's bottom edge, and as large as fits.
void paintArtView(gfx::DrawList& list, const Artwork& artwork, ArtView view, gfx::Rect area);

}  // namespace hairpin::themes
