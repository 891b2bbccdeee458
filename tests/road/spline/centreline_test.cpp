#include "road/spline/centreline.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "road/math/random.hpp"
#include "road/spline/catmull_rom.hpp"

namespace hairpin::road {
namespace {

TEST(Centreline, MeasuresOneBezier) {
    const CubicBezier curve{{150, 520}, {340, 130}, {660, 130}, {870, 500}};
    EXPECT_NEAR(chordLength(curve, 120), 964.889, 5e-4);
    EXPECT_NEAR(chordLength(curve, 240), 964.898, 5e-4);
    EXPECT_NEAR(length(curve.velocity(0)), 1301, 0.5);
    EXPECT_NEAR(length(curve.velocity(0.5)), 780, 0.5);
    EXPECT_NEAR(length(curve.velocity(1)), 1276, 0.5);

    const Centreline line(Path{{curve}});
    EXPECT_NEAR(line.length(), 964.902, 5e-4);
    EXPECT_NEAR(line.parameterAt(290), 0.2655, 5e-5);
    EXPECT_EQ(line.parameterAt(-1), 0);
    EXPECT_EQ(line.parameterAt(2000), 1);
}

TEST(Centreline, MeasuresAUniformLoop) {
    const std::vector<Vec2> points{{190, 330}, {330, 140}, {640, 190}, {840, 330}, {660, 560}, {330, 520}};
    const Centreline line(catmullRomPath(points, KnotSpacing::Uniform, true));
    EXPECT_NEAR(line.length(), 1708.93, 5e-3);
    EXPECT_NEAR(line.parameterAt(900), 3.315, 5e-4);
    EXPECT_NEAR(line.parameterAt(900 - line.length()), 3.315, 5e-4);
    EXPECT_NEAR(line.distanceAt(line.parameterAt(900)), 900, 1e-6);
}

/// Measures the arc without the table.
double traced(const Path& path, double fromU, double toU) {
    constexpr int kChords = 16;
    double sum = 0;
    for (int i = 0; i < kChords; ++i) {
        const double step = (toU - fromU) / kChords;
        sum += length(path.point(fromU + step * (i + 1)) - path.point(fromU + step * i));
    }
    return sum;
}

TEST(Centreline, EqualStepsAreEqualHoweverTheWaypointsAreSpaced) {
    Random random(4);
    for (int trial = 0; trial < 6; ++trial) {
        std::vector<Vec2> points(1);
        double heading = 0;
        for (const double gap : {1.0, 2000.0, 1.0, std::pow(2000, random.unit()), std::pow(2000, random.unit()), 3.0}) {
            heading += random.between(-1, 1);
            points.push_back(points.back() + Vec2{std::sin(heading), std::cos(heading)} * gap);
        }
        const auto spacing = trial % 2 == 0 ? KnotSpacing::Centripetal : KnotSpacing::Chordal;
        const Centreline line(catmullRomPath(points, spacing, false));
        for (int metre = 1; metre < line.length(); ++metre) {
            ASSERT_NEAR(traced(line.path(), line.parameterAt(metre - 1), line.parameterAt(metre)), 1, 1e-3)
                << "trial " << trial << " at " << metre;
        }
    }
}

TEST(Centreline, StepsEvenlyFromAStandstill) {
    const Centreline line(Path{{{{0, 0}, {0, 0}, {0, 0}, {0, 500}}}});
    for (const double distance : {1e-4, 0.5, 1.0, 250.0}) EXPECT_NEAR(line.poseAt(distance).position.y, distance, 1e-5);
}

}  // namespace
}  // namespace hairpin::road
