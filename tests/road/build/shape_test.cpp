#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "tests/support/sample_tracks.hpp"

namespace hairpin::road {
namespace {

using namespace hairpin::testing;

using std::numbers::pi;

double totalTurn(const Road& road) {
    double turn = 0;
    for (const Segment& segment : road.segments) turn += segment.curvature * road.segmentLength;
    return turn;
}

TEST(Shape, ASimpleLoopTurnsOnceRightOrLeft) {
    for (int seed = 0; seed < 30; ++seed) {
        Track track = randomLoop(seed);
        track.ease = std::array{12.0, 0.0, 1e9}[seed % 3];
        EXPECT_NEAR(totalTurn(built(track)), 2 * pi, 1e-9) << seed;
        std::reverse(track.points.begin(), track.points.end());
        EXPECT_NEAR(totalTurn(built(track)), -2 * pi, 1e-9) << seed;
    }
}

TEST(Shape, SegmentsAreEqualOnAnUnevenStraight) {
    const Road road = built(trackThrough({{5, 0}, {5, 1}, {5, 2001}, {5, 2004}}, false));
    ASSERT_EQ(road.count(), 2004);
    for (int i = 0; i <= road.count(); ++i) {
        ASSERT_NEAR(length(road.position(i) - Vec2{5, 1.0 * i}), 0, 1e-6);
        ASSERT_EQ(road.curvature(i), 0);
    }
    EXPECT_NEAR(road.distanceOfWaypoint(1.5), 1001, 1e-6);
    EXPECT_EQ(road.distanceOfWaypoint(3), road.length());
}

TEST(Shape, EasingIsARaisedCosineAverage) {
    const Road road = built(randomLoop(1));
    for (int i = 0; i < road.count(); ++i) {
        double sum = 0;
        double weights = 0;
        for (int k = -12; k <= 12; ++k) {
            const double weight = 1 + std::cos(pi * std::min(std::abs(k) * road.segmentLength / 12, 1.0));
            sum += weight * road.segment(i + k).rawCurvature;
            weights += weight;
        }
        ASSERT_NEAR(road.curvature(i), sum / weights, 1e-12) << i;
    }
}

TEST(Shape, EasingKeepsAStagesTurn) {
    Track track = trackThrough({{0, 0}, {0, 10}, {200, 10}}, false);
    for (const double ease : {0.0, 12.0, 1e9}) {
        track.ease = ease;
        EXPECT_NEAR(totalTurn(built(track)), pi / 2, 1e-9) << ease;
    }
}

TEST(Shape, HeightSkipsPointsWithoutOneAndWidthDoesNot) {
    Track track = trackThrough({{0, 0}, {0, 100}, {0, 200}}, false);
    track.points[0].height = 0;
    track.points[2].height = 10;
    track.points[0].width = track.points[2].width = 20;
    const Road road = built(track);
    EXPECT_NEAR(road.heightAt(100), 5, 1e-6);
    EXPECT_NEAR(road.heightAt(200), 10, 1e-6);
    EXPECT_NEAR(road.widthAt(0), 20, 1e-6);
    EXPECT_NEAR(road.widthAt(100), 12, 1e-6);
}

TEST(Shape, RepeatedPointsMergeButKeepTheirNumbers) {
    const Track plain = randomLoop(2);
    Track pasted = plain;
    pasted.points.insert(pasted.points.begin() + 3, plain.points[3]);
    pasted.points.push_back(plain.points[0]);
    const Road road = built(pasted);
    EXPECT_EQ(road.hash, built(plain).hash);
    ASSERT_EQ(road.waypointDistances.size(), pasted.points.size() + 1);
    EXPECT_EQ(road.distanceOfWaypoint(3), road.distanceOfWaypoint(4));
    EXPECT_EQ(road.distanceOfWaypoint(5), built(plain).distanceOfWaypoint(4));
    EXPECT_EQ(road.waypointDistances[pasted.points.size() - 1], road.length());

    pasted.points[4].width = pasted.points.back().width = 30;
    EXPECT_NEAR(built(pasted).widthAt(road.distanceOfWaypoint(3)), 30, 0.01);
    EXPECT_EQ(built(pasted).widthAt(0), 30);
}

TEST(Shape, ABezierLoopMayRepeatItsFirstAnchor) {
    Track track = trackThrough({{0, 0}, {0, 200}, {300, 200}, {300, 0}, {300, -200}, {0, -200}});
    track.spline = SplineKind::Bezier;
    const Road road = built(track);
    EXPECT_NEAR(totalTurn(road), 2 * pi, 1e-9);
    EXPECT_NEAR(road.distanceOfWaypoint(3), road.length() / 2, 1e-6);
    track.points.push_back(track.points.front());
    EXPECT_EQ(built(track).hash, road.hash);
}

TEST(Bends, CurvatureRisesHoldsAndFalls) {
    const Road road =
        built(trackOfBends({{.hold = 300}, {.enter = 60, .hold = 40, .leave = 60, .radius = 80, .rise = 10}}));
    ASSERT_EQ(road.count(), 460);
    EXPECT_EQ(road.curvature(299), 0);
    EXPECT_NEAR(road.curvature(330) * 80, std::pow(30.5 / 60, 2), 1e-4);
    EXPECT_NEAR(road.curvature(380) * 80, 1, 1e-9);
    EXPECT_NEAR(road.curvature(415) * 80, (1 + std::cos(pi * 15.5 / 60)) / 2, 1e-4);
    EXPECT_NEAR(totalTurn(road), (20 + 40 + 30) / 80.0, 1e-9);
    EXPECT_EQ(road.heightAt(300), 0);
    EXPECT_EQ(road.heightAt(460), 10);
    EXPECT_EQ(road.waypointDistances, (std::vector<double>{0, 300, 460}));
}

TEST(Bends, TheMapIsTheIntegralOfTheCurvature) {
    const Road road = built(trackOfBends({{.hold = 50}, {}, {.hold = 50 * pi, .radius = -100, .width = 8}}));
    EXPECT_NEAR(length(road.endPosition - Vec2{-100, 150}), 0, 0.01);
    EXPECT_EQ(road.widthAt(10), 12);
    EXPECT_EQ(road.widthAt(100), 8);
}

TEST(Bends, ALoopsGapsAreSpreadOverTheLap) {
    for (const double radius : {0.0, 60.0, -300.0}) {
        Track track = trackOfBends({{.hold = 400, .rise = 8}, {.hold = 200, .radius = radius}, {.hold = 300}});
        track.closed = true;
        const Road road = built(track);
        const Vec2 share = road.position(1) - Vec2{0, 1};  // of the gap, in the first step northwards
        EXPECT_LT(length(share), 0.6) << radius;
        for (int i = 0; i < road.count(); ++i) {
            ASSERT_NEAR(length(road.position(i + 1) - road.position(i) - share), 1, 0.01) << radius;
            ASSERT_NEAR(road.height(i + 1), road.height(i), 0.05);
        }
        EXPECT_EQ(road.curvatureAt(100), 0);
        EXPECT_TRUE(buildMessages(track).starts_with(":1:1: warning: the rises add up to 8 m"));
    }
}

}  // namespace
}  // namespace hairpin::road
