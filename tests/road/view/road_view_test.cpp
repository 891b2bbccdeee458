#include "road/view/road_view.hpp"

#include <gtest/gtest.h>

#include "road/math/random.hpp"
#include "tests/support/sample_tracks.hpp"

namespace hairpin::road {
namespace {

Camera cameraAt(const Road& road, double origin) {
    return {.origin = origin, .height = road.heightAt(origin) + 3, .focalLength = 620, .centre = {640, 330}};
}

/// The most that any of the road ahead moves on screen when the car crosses `boundary` by a hair.
double hopInPixels(const Road& road, double boundary) {
    constexpr double kHair = 1e-7;
    RoadView before;
    RoadView after;
    before.look(road, cameraAt(road, boundary - kHair));
    after.look(road, cameraAt(road, boundary + kHair));
    double hop = 0;
    for (const double ahead : {-5.0, 0.0, 3.3, 20.0, 150.0, 590.0}) {
        hop = std::max(hop, length(after.project(boundary + ahead).screen - before.project(boundary + ahead).screen));
    }
    return hop;
}

TEST(RoadView, TheRoadDoesNotHopAtASegmentBoundaryOrAtTheSeam) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Road road = testing::built(testing::randomLoop(seed));
        Random random(seed);
        for (int i = 0; i < 20; ++i) {
            EXPECT_LT(hopInPixels(road, random.below(road.count()) * road.segmentLength), 1e-3) << seed;
        }
        for (const int lap : {0, 1, 7}) EXPECT_LT(hopInPixels(road, lap * road.length()), 1e-3) << seed;
    }
}

TEST(RoadView, ASteadyBendIsAParabolaAboutTheCar) {
    const Road road = testing::built(testing::trackOfBends({{.hold = 900, .radius = 12}}));
    FakeCurves curves;
    curves.accumulate(road, 100.37, 7, 300);
    for (const double ahead : {-7.0, -0.2, 0.0, 0.4, 25.0, 299.0}) {
        EXPECT_NEAR(curves.shiftAt(100.37 + ahead), ahead * ahead / 2 / 12, 1e-6);
        EXPECT_NEAR(curves.rateAt(100.37 + ahead), ahead / 12, 1e-8);
    }
}

TEST(RoadView, ProjectsByOneOverDepth) {
    const Road road = testing::built(testing::straightTrack(9));
    Camera camera = cameraAt(road, 50);
    camera.offset = 2;
    RoadView view;
    view.look(road, camera);
    const Projected seen = view.project(63);
    EXPECT_DOUBLE_EQ(seen.depth, 20);
    EXPECT_NEAR(seen.screen.x, 640 - 2 * 31, 1e-9);
    EXPECT_NEAR(seen.screen.y, 330 + 3 * 31, 1e-9);
}

TEST(RoadView, SlicesAreFewAndLeaveNoGap) {
    const Road road = testing::built(testing::randomLoop(3));
    RoadView view;
    view.look(road, cameraAt(road, road.length() - 123.4));
    const std::span<const Slice> slices = view.slices();
    EXPECT_LT(slices.size(), 140U);
    EXPECT_GE(slices.back().far.depth, view.camera().reach);
    for (std::size_t i = 1; i < slices.size(); ++i) EXPECT_EQ(slices[i].near.screen, slices[i - 1].far.screen);
}

TEST(RoadView, ACrestHidesWhatIsBelowTheLineOfSight) {
    Random random(5);
    for (int trial = 0; trial < 30; ++trial) {
        const double rise = random.between(6, 20);
        const Road road = testing::built(
            testing::trackOfBends({{.hold = 150, .rise = rise}, {.hold = 150, .rise = -rise}, {.hold = 400}}));
        RoadView view;
        const Camera camera = cameraAt(road, random.between(10, 40));
        view.look(road, camera);
        const double distance = random.between(280, 500);

        double sightSlope = -1;
        for (double at = camera.origin; at < 200; at += 0.25) {
            sightSlope = std::max(sightSlope, (road.heightAt(at) - camera.height) / (at - camera.distance()));
        }
        const double justSeen = camera.height + sightSlope * (distance - camera.distance()) - road.heightAt(distance);
        EXPECT_TRUE(view.hidden(view.project(distance), justSeen - 0.3));
        EXPECT_FALSE(view.hidden(view.project(distance), justSeen + 0.3));
        EXPECT_FALSE(view.hidden(view.project(camera.origin + 30), 0.1));
    }
}

}  // namespace
}  // namespace hairpin::road
