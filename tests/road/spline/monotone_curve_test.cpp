#include "road/spline/monotone_curve.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "road/math/random.hpp"
#include "road/math/scalar.hpp"

namespace hairpin::road {
namespace {

TEST(MonotoneCurve, PassesThroughItsKnotsWithoutOvershoot) {
    Random random(5);
    for (int trial = 0; trial < 40; ++trial) {
        std::vector<Knot> knots(1);
        for (int i = 0; i < 8; ++i) {
            knots.push_back({knots.back().distance + std::pow(2000, random.unit()), random.between(-40, 40)});
        }
        const MonotoneCurve profile(knots, trial % 2 == 0 ? std::optional(knots.back().distance + 30) : std::nullopt);
        for (std::size_t i = 1; i < knots.size(); ++i) {
            const auto [low, high] = std::minmax(knots[i - 1].value, knots[i].value);
            EXPECT_NEAR(profile.at(knots[i].distance), knots[i].value, 1e-9);
            for (int step = 0; step < 50; ++step) {
                const double value = profile.at(mix(knots[i - 1].distance, knots[i].distance, step / 50.0));
                ASSERT_TRUE(value >= low - 1e-9 && value <= high + 1e-9) << value;
            }
        }
    }
}

TEST(MonotoneCurve, KeepsItsSlopeThroughAKnotAndTheStartLine) {
    const MonotoneCurve profile({{0, 5}, {100, 10}, {300, 0}}, 400);
    EXPECT_NEAR((profile.at(0.001) - 5) / 0.001, 0.05, 1e-4);
    EXPECT_NEAR((5 - profile.at(399.999)) / 0.001, 0.05, 1e-4);
}

TEST(MonotoneCurve, IsLevelWhereItHasNothingToFollow) {
    EXPECT_EQ(MonotoneCurve({}, 100).at(30), 0);
    EXPECT_EQ(MonotoneCurve({{50, 7}}, 100).at(30), 7);
    const MonotoneCurve stage({{50, 7}, {50, 99}, {80, 9}}, std::nullopt);
    EXPECT_EQ(stage.at(0), 7);
    EXPECT_EQ(stage.at(50), 7);
    EXPECT_EQ(stage.at(200), 9);
}

}  // namespace
}  // namespace hairpin::road
