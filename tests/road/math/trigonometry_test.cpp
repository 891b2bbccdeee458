#include "road/math/trigonometry.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "road/math/random.hpp"

namespace hairpin::road {
namespace {

TEST(Trigonometry, SineAndCosineAgreeWithTheLibrary) {
    Random random(1);
    for (const double reach : {1e-6, 7.0, 1e5}) {
        for (int i = 0; i < 5000; ++i) {
            const double angle = random.between(-reach, reach);
            ASSERT_NEAR(sine(angle), std::sin(angle), 1e-15) << angle;
            ASSERT_NEAR(cosine(angle), std::cos(angle), 1e-15) << angle;
        }
    }
}

TEST(Trigonometry, ArcTangentAgreesWithTheLibrary) {
    Random random(2);
    for (int i = 0; i < 10000; ++i) {
        const double x = random.between(-100, 100);
        const double y = random.between(-100, 100);
        ASSERT_NEAR(arcTangent2(y, x), std::atan2(y, x), 1e-15) << x << ", " << y;
    }
}

TEST(Trigonometry, IsExactOnTheAxes) {
    EXPECT_EQ(sine(0), 0);
    EXPECT_EQ(cosine(0), 1);
    EXPECT_EQ(arcTangent2(0, 0), 0);
    EXPECT_EQ(arcTangent2(0, 3), 0);
    EXPECT_EQ(arcTangent2(0, -3), std::numbers::pi);
    EXPECT_EQ(arcTangent2(-3, 0), -std::numbers::pi / 2);
}

}  // namespace
}  // namespace hairpin::road
