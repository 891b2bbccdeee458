#include <gtest/gtest.h>

#include <numbers>

#include "game/editor/model/grip.hpp"
#include "game/editor/model/objects.hpp"
#include "game/editor/model/selected_runs.hpp"
#include "game/editor/model/stroke.hpp"
#include "game/editor/model/tracing.hpp"
#include "game/editor/model/workspace.hpp"
#include "road/math/random.hpp"
#include "road/track/write_track.hpp"
#include "tests/game/editor/model/documents.hpp"
#include "tests/support/sample_tracks.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::editor::model {
namespace {

using road::Vec2;

constexpr std::string_view kWiggle =
    "closed = false\npoints = [[0, 0], [0, 100], [40, 200], [90, 260], [200, 300], [300, 300], [400, 250]]\n";

Vec2 onEight(double share) {
    const double angle = 2 * std::numbers::pi * share;
    return {400 * std::cos(angle), 170 * std::sin(2 * angle)};
}

/// Level, with a point every few metres.
Document surveyedEight() {
    std::vector<Vec2> points;
    points.reserve(500);
    for (int i = 0; i < 500; ++i) points.push_back(onEight(i / 500.0));
    return documentOf(road::trackToToml(testing::trackThrough(points)));
}

const road::Road& roadOf(const Document& document) {
    return document.level()->road;
}

double tightestRadius(const Document& document, double from = 0, std::optional<double> to = {}) {
    const road::Road& road = roadOf(document);
    double curvature = 1e-12;
    for (int i = road.indexAt(road.distanceOfWaypoint(from)) + 1;
         i < road.indexAt(to ? road.distanceOfWaypoint(*to) : road.length()) - 1; ++i)
        curvature = std::max(curvature, std::abs(road.segment(i).rawCurvature));
    return 1 / curvature;
}

TEST(Pen, DrawsAFigureOfEightInTheOrderClickedAndLiftsItsCrossing) {
    Document document = documentOf(kBlankTrack);
    for (int i = 0; i < 8; ++i) ASSERT_TRUE(drawPoints(document, std::array{onEight((i + 0.5) / 8)}));
    ASSERT_TRUE(setClosed(document, true));
    for (int i = 0; i < 8; ++i) EXPECT_LT(length(document.track().points[i].position - onEight((i + 0.5) / 8)), 0.01);
    ASSERT_EQ(document.faults().size(), 1U);
    const road::Fault crossing = document.faults().front();
    ASSERT_TRUE(makeOverpass(document, crossing));
    EXPECT_TRUE(document.faults().empty());
    EXPECT_NEAR(roadOf(document).heightAt(crossing.distance), 8, 0.1);
    EXPECT_NEAR(roadOf(document).heightAt(crossing.otherDistance), 0, 0.1);
}

TEST(Pen, MakesAFewSmoothPointsOfATremblingStroke) {
    road::Random random(1);
    std::vector<Vec2> stroke;
    stroke.reserve(600);
    for (int i = 0; i < 600; ++i)
        stroke.push_back(onEight(i / 800.0) + Vec2{random.between(-2, 2), random.between(-2, 2)});
    Document document = documentOf(kBlankTrack);
    ASSERT_TRUE(drawPoints(document, pointsOfStroke(stroke, 2)));
    EXPECT_LT(document.track().points.size(), 20U);
    EXPECT_GT(tightestRadius(document), 25);
    const Outline outline = Outline::of(document.track()).value();
    for (int i = 5; i < 595; i += 10) EXPECT_LT(outline.nearest(onEight(i / 800.0)).away, 9);
}

TEST(Shaping, StraightensARunAndCurvesItAgain) {
    Document document = documentOf(kWiggle);
    document.select({1, 2, 3, 4});
    ASSERT_TRUE(straighten(document));
    EXPECT_EQ(document.selection(), (Selection{1, 2}));
    EXPECT_GT(tightestRadius(document, 1, 2), 1e6);
    ASSERT_TRUE(straighten(document));
    EXPECT_LT(tightestRadius(document, 1, 2), 1e3);
}

TEST(Shaping, AnArcHasOneRadius) {
    Document document = documentOf(
        "closed = false\npoints = [[0, -100], [0, 0], [10, 70], [100, 100], [150, 60], [200, 0], [200, -100]]\n");
    document.select({1, 2, 3, 4, 5});
    ASSERT_TRUE(makeArc(document));
    EXPECT_GT(document.selection().size(), 7U);
    for (const int index : document.selection())
        EXPECT_NEAR(length(document.track().points[index].position - Vec2{100, 0}), 100, 0.02);
}

TEST(Shaping, SmoothingEasesAKinkAndLeavesTheEnds) {
    Document document = surveyedEight();
    ASSERT_TRUE(dragPoint(document, 100, document.track().points[100].position + Vec2{2, 2}));
    const double kinked = tightestRadius(document, 90, 110);
    const Vec2 end = document.track().points[80].position;
    document.select(pointsAlong(document.track(), {80, 120}));
    ASSERT_TRUE(smooth(document));
    EXPECT_GT(tightestRadius(document, 90, 110), 10 * kinked);
    EXPECT_EQ(document.track().points[80].position, end);
}

TEST(Shaping, RotatesClockwiseAndMirrorsARunOverItsChord) {
    Document document = documentOf("closed = false\npoints = [[0, -100], [30, 0], [0, 100], [-30, 0]]\n");
    ASSERT_TRUE(rotate(document, 90));
    EXPECT_EQ(document.track().points[2].position, (Vec2{100, 0}));
    document.select({0, 1, 2});
    ASSERT_TRUE(mirror(document));
    EXPECT_EQ(document.track().points[1].position, (Vec2{0, 30}));
}

TEST(Shaping, SimplifiesOnlyTheSelection) {
    Document document = surveyedEight();
    const Vec2 outside = document.track().points[301].position;
    document.select(pointsAlong(document.track(), {100, 300}));
    ASSERT_TRUE(simplify(document, 0.5));
    EXPECT_LT(document.selection().size(), 40U);
    EXPECT_EQ(document.selection().front(), 100);
    EXPECT_EQ(document.track().points[document.selection().back() + 1].position, outside);
}

TEST(Clipboard, APastedRunGoesOnFromThePointWithItsTunnelAndItsHill) {
    Document document = documentOf(
        "closed = false\npoints = [[0, 0, 0], [0, 200, 9], [0, 400, 4], [200, 500], [400, 500]]\nsections = [{ from = "
        "0.5, to = 1.5, kind = 'tunnel' }]\n");
    document.select({0, 1, 2});
    const std::string text = copySelection(document);
    document.select({});
    ASSERT_TRUE(paste(document, text));
    const road::Track& track = document.track();
    EXPECT_EQ(document.selection(), (Selection{5, 6}));
    EXPECT_LT(length(track.points[6].position - Vec2{800, 500}), 0.01);
    EXPECT_EQ(track.points[5].height, 13);
    EXPECT_EQ(track.sections.at(1).range.from, 4.5);
    EXPECT_FALSE(paste(document, "a shopping list"));
}

TEST(Selecting, ARunPassesTheStartLine) {
    const Document document = surveyedEight();
    const Selection selection = pointsAlong(document.track(), {497.5, 2});
    EXPECT_EQ(selection, (Selection{0, 1, 2, 498, 499}));
    EXPECT_EQ(selectedRange(document.track(), selection).value().from, 498);
}

TEST(Grip, MovesASurveySoftlyAndOnlyAlongItsOwnLeg) {
    Document document = surveyedEight();
    const std::vector<road::Waypoint> before = document.track().points;
    const Grip grip(document, {125}, usualFalloff(document.track()));
    ASSERT_TRUE(grip.moveBy(document, {20, -20}));
    EXPECT_LT(length(document.track().points[125].position - Vec2{20, -20}), 0.01);
    EXPECT_EQ(document.track().points[375].position, before[375].position);
    EXPECT_GT(tightestRadius(document), 30);
    EXPECT_EQ(usualFalloff(documentOf(kWiggle).track()), 0);
}

TEST(Grip, RaisesASurveyWithoutANeedleAndLeavesTheRestLevel) {
    for (const double falloff : {0, 80}) {
        Document document = surveyedEight();
        ASSERT_TRUE(Grip(document, {124, 125, 126}, falloff).levelAt(document, 12));
        const road::Road& road = roadOf(document);
        EXPECT_NEAR(road.heightAt(road.waypointDistances[125]), 12, 0.01);
        EXPECT_EQ(road.heightAt(road.waypointDistances[375]), 0);
        EXPECT_EQ(document.faults().empty(), falloff > 0);
    }
}

TEST(Objects, OneIsPlacedWhereClickedAndALargeOneClearOfTheRoad) {
    Document document = documentOf("closed = false\npoints = [[0, 0], [0, 1000]]\n");
    const auto spot = [&] { return objectsOf(document.track(), roadOf(document)).at(0).position; };
    const ObjectId id =
        placeObject(document, road::SceneryRule{.side = road::Side::Right, .kind = "landmark"}, {-50, 300}, 20).value();
    EXPECT_EQ(objectsOf(document.track(), roadOf(document)).size(), 1U);
    EXPECT_LT(length(spot() - Vec2{-50, 300}), 0.2);
    ASSERT_TRUE(moveObject(document, id, {7, 600}, 20));
    EXPECT_LT(length(spot() - Vec2{26, 600}), 0.2);
    ASSERT_TRUE(removeObject(document, id));
    EXPECT_TRUE(document.track().scenery.empty());
}

TEST(Land, RisesOnOneSideOfOneStretchAndKeepsItsShapeElsewhere) {
    Document document = documentOf("closed = false\npoints = [[0, 0], [0, 1200], [0, 2400]]\n");
    ASSERT_TRUE(
        raiseLand(document, {0.9, 1.1}, road::Side::Left, 2, [](double, double offset) { return offset / 10; }));
    const std::vector<road::LandSurvey>& land = document.track().land;
    EXPECT_EQ(land.at(10).left, 12);
    EXPECT_EQ(land.at(10).right, 4);
    EXPECT_EQ(land.at(2).left, -4);
}

TEST(Tracing, IsRememberedForItsOwnTrackUntilRemoved) {
    const testing::ScratchFolder folder;
    const Tracing tracing{"/maps/Zoë's \"plan\".jpg", {12.5, -3}, 800, 30, 70};
    ASSERT_FALSE(rememberTracing(folder.path() / "notes", "a.toml", tracing));
    EXPECT_EQ(recallTracing(folder.path() / "notes", "./a.toml"), tracing);
    EXPECT_FALSE(recallTracing(folder.path() / "notes", "b.toml"));
    ASSERT_FALSE(rememberTracing(folder.path() / "notes", "a.toml", {}));
    EXPECT_FALSE(recallTracing(folder.path() / "notes", "a.toml"));
}

}  // namespace
}  // namespace hairpin::editor::model
