#include <gtest/gtest.h>

#include <algorithm>

#include "game/editor/model/motion.hpp"
#include "game/editor/model/pace.hpp"
#include "tests/game/editor/model/documents.hpp"

namespace hairpin::editor::model {
namespace {

TEST(Outline, FindsTheNearestPlaceAsTheRoadCountsIt) {
    for (const std::string_view text : {kTidy, std::string_view("bends = [{hold = 300}, {hold = 250, radius = 80}]")}) {
        const Document document = documentOf(text);
        const Outline outline = Outline::of(document.track()).value();
        const road::Vec2 on = groundAt(document, 1.3);
        const road::Vec2 right = outline.line().path().normal(outline.atDistance(outline.distanceOfPlace(1.3)).u);
        const CurvePlace found = outline.nearest(on + right * 3);
        EXPECT_NEAR(found.place, 1.3, 0.002);
        EXPECT_NEAR(found.away, 3, 0.05);
    }
    EXPECT_FALSE(Outline::of(documentOf("points = [[0, 0]]").track()));
    EXPECT_FALSE(Outline::of(documentOf("points = [[0, 0], [0, 1e7], [1e7, 0]]").track()));
}

TEST(Outline, HitsPointsAndPrefersAnAnchorToItsHandle) {
    const Document document =
        documentOf("closed = false\nspline = 'bezier'\npoints = [[0, 0], [0, 100], [200, 200], [200, 200]]");
    const road::Track& track = document.track();
    EXPECT_EQ(pointNear(track, {2, 98}, 5), 1);
    EXPECT_EQ(pointNear(track, {201, 200}, 5), 3);
    EXPECT_EQ(pointNear(track, {50, 50}, 5), std::nullopt);
    EXPECT_EQ(pointsWithin(track, {10, 150}, {-10, -10}), (Selection{0, 1}));
    EXPECT_EQ(anchorOf(track, 2), 3);
}

TEST(RoadMotion, TheDotIsSteadyInDistanceAndTheRingInU) {
    RoadMotion motion;
    motion.follow(documentOf("spline = 'uniform'\npoints = [[190, 330], [330, 140], [640, 190], [840, 330], "
                             "[660, 560], [330, 520]]")
                      .track());
    EXPECT_NEAR(motion.length(), 1708.93, 0.01);
    motion.advance(RoadMotion::kLapSeconds * (1 + 900 / motion.length()));
    EXPECT_NEAR(motion.dot().u, 3.315, 0.001);
    EXPECT_NEAR(motion.ring().u, 6 * 900 / motion.length(), 1e-9);

    const Mover dot = motion.dot();
    const Mover ring = motion.ring();
    motion.advance(0.001);
    EXPECT_NEAR(length(motion.dot().position - dot.position) / 0.001, dot.speed, 0.1);
    EXPECT_NEAR(length(motion.ring().position - ring.position) / 0.001, ring.speed, 0.1);

    const road::Vec2 stopped = motion.dot().position;
    motion.setPaused(true);
    motion.advance(1);
    EXPECT_EQ(motion.dot().lerps.point, stopped);
}

TEST(RoadMotion, TheDotDoesNotJumpWhenThePathIsEdited) {
    Document document = documentOf(kTidy);
    RoadMotion motion;
    motion.follow(document.track());
    motion.advance(RoadMotion::kLapSeconds * 0.7);
    const auto jump = [&] {
        const road::Vec2 before = motion.dot().position;
        motion.follow(document.track());
        return length(motion.dot().position - before);
    };
    dragPoint(document, 1, {-400, 900});
    EXPECT_LT(jump(), 0.01);
    dragPoint(document, 3, {422, 180});
    EXPECT_LT(jump(), 2.5);
    setStart(document, 2);
    EXPECT_LT(jump(), 0.01);
    reverse(document);
    EXPECT_LT(jump(), 0.01);
    setSpline(document, road::SplineKind::Bezier);
    insertPoint(document, 1);
    EXPECT_LT(jump(), 0.01);
}

TEST(Pace, TheSpeedsAddUpToTheLapTime) {
    const Document document = documentOf(kTidy);
    const road::Road& road = document.level()->road;
    const Pace pace = measurePace(road);
    ASSERT_GT(*std::min_element(pace.speeds.begin(), pace.speeds.end()), 10);
    double seconds = 0;
    for (const float speed : pace.speeds) seconds += road.segmentLength / speed;
    EXPECT_NEAR(seconds, pace.lapTime, 0.05 * pace.lapTime);
}

}  // namespace
}  // namespace hairpin::editor::model
