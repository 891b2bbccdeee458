#pragma once

#include <compare>
#include "game/themes/theme.hpp"

namespace hairpin::world {

/// The size and the look of one block, in whole bays and storeys so that blocks can share a drawing.
struct BlockDesign {
    static constexpr double kBay = 4;
    static constexpr double kStorey = 3.1;
    static constexpr int kLooks = 21;

    int baysAlong = 1;
    int baysAcross = 1;
    int storeys = 1;
    int look = 0;  ///< below kLooks

    friend auto operator<=>(const BlockDesign&, const BlockDesign&) = default;
};

/// For the right of the road, with the origin at the corner that is nearest both it and the viewer.
themes::Artwork drawBlock(const BlockDesign& design, const themes::Theme& theme);

}  // namespace hairpin::world
