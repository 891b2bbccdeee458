#include <gtest/gtest.h>

#include "tests/game/editor/model/documents.hpp"

namespace hairpin::editor::model {
namespace {

using road::SplineKind;
using road::Vec2;

constexpr std::string_view kThreeBends = R"(closed = false
bends = [{ hold = 300 }, { enter = 60, hold = 40, leave = 20, radius = 80, rise = 10 }, { hold = 200 }]
sections = [{ from = 1, to = 2, left = "water" }]
)";

Document bezierDocument() {
    Document document = documentOf(kTidy);
    setSpline(document, SplineKind::Bezier);
    return document;
}

/// How far the road strays from a curve at most.
double strayFrom(const Outline& outline, const Document& document) {
    double most = 0;
    for (const road::Segment& segment : document.level()->road.segments) {
        most = std::max(most, outline.nearest(segment.position).away);
    }
    return most;
}

/// The sine of the angle between an anchor's handles.
double kinkAt(const Document& document, int anchor) {
    const auto& points = document.track().points;
    const Vec2 in = points[anchor].position - points[(anchor + points.size() - 1) % points.size()].position;
    const Vec2 out = points[anchor + 1].position - points[anchor].position;
    return std::abs(cross(in, out)) / length(in) / length(out);
}

TEST(Actions, ConvertingToBezierAndSplittingKeepTheShape) {
    for (const char* setting : {"spline = 'uniform'", "spline = 'chordal'", "closed = false"}) {
        Document document =
            documentOf(setting + std::string("\npoints = [[5, 7], [0, 400], [0, 400], [260, 520], [420, 180]]"));
        const Outline before = Outline::of(document.track()).value();
        ASSERT_TRUE(setSpline(document, SplineKind::Bezier));
        ASSERT_TRUE(insertPoint(document, 4.2));
        ASSERT_TRUE(document.valid());
        EXPECT_EQ(document.selection(), Selection{6});
        EXPECT_LT(strayFrom(before, document), 0.002) << setting;
    }
}

TEST(Actions, ConvertingBackKeepsTheAnchorsAsTheyWereWritten) {
    Document document = bezierDocument();
    EXPECT_EQ(document.track().points.size(), 15U);
    setSpline(document, SplineKind::Centripetal);
    EXPECT_EQ(document.bytes(), with(kTidy, "00 }\n", "00 }\nspline = \"centripetal\"\n"));
}

TEST(Actions, HandlesStayInLineUnlessBroken) {
    Document document = bezierDocument();
    const double reach = length(document.track().points[14].position);
    dragPoint(document, 1, {-100, 60});
    EXPECT_LT(kinkAt(document, 0), 1e-4);
    EXPECT_NEAR(length(document.track().points[14].position), reach, 0.002);

    const Vec2 opposite = document.track().points[14].position;
    dragPoint(document, 1, {0, 100}, Handles::Break);
    dragPoint(document, 1, {10, 100});
    EXPECT_EQ(document.track().points[14].position, opposite);
    document.select({0});
    ASSERT_TRUE(alignHandles(document));
    EXPECT_LT(kinkAt(document, 0), 1e-4);
}

TEST(Actions, AnAnchorCarriesItsHandlesAndItsRepeat) {
    Document document = documentOf(
        "spline = 'bezier'\npoints = [[0, 0], [0, 200], [300, 200], [300, 0], [300, -200], [0, -200], [0, 0]]");
    dragPoint(document, 0, {-10, 0});
    EXPECT_EQ(document.bytes(),
              "spline = 'bezier'\npoints = [[-10, 0], [-10, 200], [300, 200], [300, 0], [300, -200], "
              "[-10, -200], [-10, 0]]");
    EXPECT_TRUE(reverse(document));
    EXPECT_TRUE(document.valid());
}

TEST(Actions, ADragAndANudgeMoveTheWholeSelection) {
    Document document = documentOf(kTidy);
    document.select({3, 4});
    dragPoint(document, 3, {430, 180});
    for (int i = 0; i < 3; ++i) nudgeSelection(document, {0.1, 0});
    EXPECT_EQ(document.bytes(), with(with(kTidy, "4_20", "430.3"), "300, -150", "310.3, -150"));
}

TEST(Actions, DeletingLeavesEnoughForARoad) {
    Document document = documentOf(kTidy);
    document.select({0, 1, 2});
    EXPECT_FALSE(deleteSelection(document));
    EXPECT_EQ(document.selection().size(), 3U);
}

TEST(Actions, ReversingSwapsSidesAndTwiceChangesNothing) {
    Document document = documentOf(kTidy);
    reverse(document);
    EXPECT_EQ(document.track().points[1].position, (Vec2{300, -150}));
    EXPECT_EQ(document.track().sections[0].right, road::Edge::Cliff);
    EXPECT_EQ(document.track().sections[0].left, std::nullopt);
    EXPECT_EQ(document.track().scenery[0].side, road::Side::Right);
    reverse(document);
    EXPECT_EQ(document.bytes(), kTidy);
}

TEST(Actions, ABankStaysWithItsPoint) {
    Document document =
        documentOf("points = [[0, 0], { x = 0, y = 400, bank = 10 }, { x = 300, y = 400, bank = 20 }, [300, 0]]");
    const auto bankAt = [&](Vec2 position) {
        return std::ranges::find(document.track().points, position, &road::Waypoint::position)->bank;
    };
    ASSERT_TRUE(insertPoint(document, 1.5));
    EXPECT_EQ(document.track().points[2].bank, 15);
    ASSERT_TRUE(setSpline(document, road::SplineKind::Bezier));
    ASSERT_TRUE(setStart(document, 3));
    ASSERT_TRUE(setSpline(document, road::SplineKind::Chordal));
    ASSERT_TRUE(scale(document, 2));
    EXPECT_EQ(bankAt({0, 400}), 10);
    ASSERT_TRUE(reverse(document));
    EXPECT_EQ(bankAt({0, 400}), -10);
    EXPECT_EQ(bankAt({600, 400}), -20);
    EXPECT_EQ(bankAt({600, -400}), std::nullopt);

    Document bends = documentOf("bends = [{ hold = 200, radius = 90, bank = 12 }]");
    ASSERT_TRUE(reverse(bends));
    EXPECT_EQ(bends.track().bends[0].bank, -12);
}

TEST(Actions, OpeningALoopCutsARangeThatRanThroughTheStart) {
    Document document = documentOf(with(kTidy, "from = 4.5", "from = 3.5"));
    setClosed(document, false);
    ASSERT_TRUE(document.valid());
    const auto& scenery = document.track().scenery;
    ASSERT_EQ(scenery.size(), 2U);
    EXPECT_EQ(std::pair(scenery[0].range.from, scenery[0].range.to), std::pair(3.5, 4.0));
    EXPECT_EQ(std::pair(scenery[1].range.from, scenery[1].range.to), std::pair(0.0, 0.5));
    EXPECT_EQ(document.bytes().find("laps"), std::string::npos);
}

TEST(Actions, ARangeAllRoundTheLoopStaysSo) {
    Document document = documentOf(with(kTidy, "from = 4.5\nto = 0.5", "from = 0\nto = 5"));
    setStart(document, 2);
    insertPoint(document, 4.5);
    EXPECT_EQ(document.track().scenery[0].range.from, 0);
    EXPECT_EQ(document.track().scenery[0].range.to, 6);
}

TEST(Actions, AStageGrowsAtEitherEnd) {
    Document document = documentOf("closed = false\npoints = [[0, 0], [0, 400]]\ncheckpoints = [0.5]");
    addPoint(document, {0, 600});
    document.select({0});
    addPoint(document, {0, -100});
    EXPECT_EQ(document.bytes(),
              "closed = false\npoints = [[0, -100], [0, 0], [0, 400], [0, 600]]\ncheckpoints = [1.5]");
}

TEST(Actions, APromptStaysWhereItWas) {
    Document document = documentOf("closed = false\npoints = [[0, 0], [0, 400]]\n[[prompts]]\nat = 0.5\ntext = 'Go'\n");
    document.select({0});
    addPoint(document, {0, -100});
    EXPECT_EQ(document.bytes(),
              "closed = false\npoints = [[0, -100], [0, 0], [0, 400]]\n[[prompts]]\nat = 1.5\ntext = 'Go'\n");
}

TEST(Actions, SectionsStayOnTheirBends) {
    Document document = documentOf(kThreeBends);
    insertBend(document, 2, {.hold = 50});
    insertBend(document, 1, {.hold = 70});
    document.select({0});
    deleteSelection(document);
    EXPECT_EQ(document.bytes(), with(with(kThreeBends, "300", "70"), "{ hold = 200", "{ hold = 50 }, { hold = 200"));
}

TEST(Actions, ReversedBendsTurnAndClimbTheOtherWay) {
    Document document = documentOf(kThreeBends);
    reverse(document);
    EXPECT_EQ(document.bytes(), R"(closed = false
bends = [{ hold = 200 }, { enter = 15, hold = 25, leave = 80, radius = -80, rise = -10 }, { hold = 300 }]
sections = [{ from = 1, to = 2, right = "water" }]
)");
}

}  // namespace
}  // namespace hairpin::editor::model
