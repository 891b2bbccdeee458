#include "game/themes/footprint.hpp"

#include <algorithm>

namespace hairpin::themes {

double footprintOf(const Artwork& artwork, double scale, bool roadOnRight) {
    constexpr double kCarHeight = 1.5;
    constexpr double kWidestCrown = 10;
    double whole = artwork.sprite ? artwork.right * scale : 0;
    double low = whole;
    for (const ArtVertex& vertex : artwork.meshes.back().vertices) {
        if (vertex.color.a < 255) continue;
        const double reach = (roadOnRight ? vertex.x : -vertex.x) * scale;
        whole = std::max(whole, reach);
        if (vertex.y * scale < kCarHeight) low = std::max(low, reach);
    }
    return whole > kWidestCrown ? whole : low;
}

}  // namespace hairpin::themes
