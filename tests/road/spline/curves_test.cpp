#include <gtest/gtest.h>

#include <vector>

#include "road/math/random.hpp"
#include "road/spline/catmull_rom.hpp"

namespace hairpin::road {
namespace {

testing::AssertionResult isAt(Vec2 actual, Vec2 expected, double tolerance = 1e-9) {
    if (length(actual - expected) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it is (" << actual.x << ", " << actual.y << ")";
}

constexpr CubicBezier kValley{{0, 8}, {4, 0}, {12, 0}, {16, 8}};
constexpr CubicBezier kCusp{{0, 0}, {10, 10}, {0, 10}, {10, 0}};

TEST(CubicBezier, GivesPointVelocityAndDirections) {
    EXPECT_TRUE(isAt(kValley.point(0.5), {8, 2}));
    EXPECT_TRUE(isAt(kValley.velocity(0), {12, -24}));
    EXPECT_TRUE(isAt(kValley.velocity(0.5), {18, 0}));
    EXPECT_TRUE(isAt(tangent(kValley, 0.5), {1, 0}));
    EXPECT_TRUE(isAt(normal(kValley, 0.5), {0, -1}));
    EXPECT_TRUE(isAt(kCusp.point(0.2), {3.92, 4.8}));
}

TEST(CubicBezier, ShowsItsLerps) {
    const Lerps<Vec2> lerps = kValley.lerps(0.5);
    EXPECT_EQ(lerps.first, (std::array<Vec2, 3>{{{2, 4}, {8, 0}, {14, 4}}}));
    EXPECT_EQ(lerps.second, (std::array<Vec2, 2>{{{5, 2}, {11, 2}}}));
}

TEST(CubicBezier, KeepsItsLastHeadingAtAStandstill) {
    EXPECT_TRUE(isAt(kCusp.velocity(0.5), {0, 0}));
    EXPECT_TRUE(isAt(tangent(kCusp, 0.5), {0, 1}));
    EXPECT_TRUE(isAt(tangent(kCusp, 0.4999), {0, 1}, 1e-3));

    const CubicBezier noHandles{{0, 0}, {0, 0}, {5, 0}, {5, 0}};
    EXPECT_TRUE(isAt(tangent(noHandles, 0), {1, 0}));
    EXPECT_TRUE(isAt(tangent(noHandles, 1), {1, 0}));
    EXPECT_TRUE(isAt(tangent({{0, 0}, {5, 0}, {5, 0}, {5, 0}}, 1), {1, 0}));

    const Path stopping{{noHandles, {{5, 0}, {5, 0}, {5, 0}, {5, 0}}}};
    EXPECT_TRUE(isAt(stopping.tangent(1.5), {1, 0}));
}

TEST(CubicBezier, BoundsTouchTheCurve) {
    EXPECT_TRUE(isAt(bounds(kValley).min, {0, 2}));
    Random random(3);
    const auto anywhere = [&] { return Vec2{random.between(-50, 50), random.between(-50, 50)}; };
    for (int trial = 0; trial < 30; ++trial) {
        const Path path = catmullRomPath(std::vector{anywhere(), anywhere(), anywhere()}, KnotSpacing::Uniform, true);
        Bounds sampled{path.point(0), path.point(0)};
        for (int i = 0; i < 3000; ++i) sampled.include(path.point(i / 1000.0));
        EXPECT_TRUE(isAt(path.bounds().min, sampled.min, 1e-3));
        EXPECT_TRUE(isAt(path.bounds().max, sampled.max, 1e-3));
    }
}

TEST(Hermite, MeetsItsVelocitiesOverItsDuration) {
    const CubicBezier curve = hermite<Vec2>({0, 0}, {3, 0}, {10, 10}, {0, 6}, 2);
    EXPECT_TRUE(isAt(curve.startHandle, {2, 0}));
    EXPECT_TRUE(isAt(curve.endHandle, {10, 6}));
    EXPECT_DOUBLE_EQ(hermite(1.0, 2.0, 9.0, 2.0, 4).point(0.25), 3);
}

TEST(CatmullRom, UniformHandlesAreASixthOfTheNeighboursChord) {
    const Path path = catmullRomPath(std::vector<Vec2>{{0, 6}, {3, 0}, {9, 0}, {12, 6}}, KnotSpacing::Uniform, false);
    ASSERT_EQ(path.count(), 3);
    EXPECT_TRUE(isAt(path.pieces[1].startHandle, {4.5, -1}));
    EXPECT_TRUE(isAt(path.pieces[1].endHandle, {7.5, -1}));
    EXPECT_TRUE(isAt(path.pieces[0].startHandle, {0.5, 5}));
}

TEST(CatmullRom, KnotSpacingWeighsTheNeighbours) {
    const std::vector<Vec2> points{{0, -4}, {0, 0}, {16, 0}};
    EXPECT_TRUE(isAt(catmullRomPath(points, KnotSpacing::Centripetal, false).velocity(1), Vec2{16, 16} / 3));
    EXPECT_TRUE(isAt(catmullRomPath(points, KnotSpacing::Chordal, false).velocity(1), {3.2, 12.8}));
}

TEST(CatmullRom, PassesSmoothlyThroughEveryWaypoint) {
    const std::vector<Vec2> points{{0, 0}, {0, 40}, {300, 60}, {310, 55}, {310, -90}};
    for (const KnotSpacing spacing : {KnotSpacing::Uniform, KnotSpacing::Centripetal, KnotSpacing::Chordal}) {
        const Path loop = catmullRomPath(points, spacing, true);
        ASSERT_EQ(loop.count(), 5);
        for (int i = 0; i < 5; ++i) {
            EXPECT_TRUE(isAt(loop.point(i), points[i]));
            EXPECT_TRUE(isAt(tangent(loop.pieces[(i + 4) % 5], 1), loop.tangent(i)));
        }
        const Path stage = catmullRomPath(points, spacing, false);
        EXPECT_TRUE(isAt(stage.tangent(0), {0, 1}));
        EXPECT_TRUE(isAt(stage.tangent(4), {0, -1}));
    }
}

}  // namespace
}  // namespace hairpin::road
