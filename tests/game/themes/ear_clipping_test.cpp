#include "game/themes/ear_clipping.hpp"

#include <gtest/gtest.h>

#include "road/math/random.hpp"

namespace hairpin::themes {
namespace {

TEST(EarClipping, CoversASimpleOutlineExactlyAndDeclinesAnyOther) {
    road::Random random(1);
    int clipped = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        // On a coarse grid, so that corners often fall in line or on one another.
        Contour contour(4 + random.below(5));
        for (Vec2& corner : contour)
            corner = {static_cast<double>(random.below(7)), static_cast<double>(random.below(7))};
        const std::optional<Triangles> triangles = clipEars(contour);
        if (!triangles) continue;
        ++clipped;
        double area = 0;
        for (std::size_t first = 0; first < triangles->indices.size(); first += 3) {
            const auto corner = [&](std::size_t which) { return contour[triangles->indices[first + which]]; };
            const Contour one{corner(0), corner(1), corner(2)};
            area += std::abs(signedArea(one));
            EXPECT_TRUE(signedArea(one) == 0 || encloses({&contour, 1}, meanOf(one))) << trial;
        }
        EXPECT_EQ(area, std::abs(signedArea(contour))) << trial;
    }
    EXPECT_GT(clipped, 300);
    EXPECT_FALSE(clipEars({{0, 0}, {2, 2}, {2, 0}, {0, 2}}));
}

}  // namespace
}  // namespace hairpin::themes
