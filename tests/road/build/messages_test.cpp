#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "tests/support/sample_tracks.hpp"

namespace hairpin::road {
namespace {

using namespace hairpin::testing;

::testing::AssertionResult reports(const Track& track, const std::string& words) {
    const std::string messages = buildMessages(track);
    const bool errorsRefuse = (messages.find(": error: ") != std::string::npos) == messages.ends_with("refused");
    if (errorsRefuse && messages.find(words) != std::string::npos) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << messages;
}

TEST(BuildMessages, TooFewPoints) {
    EXPECT_TRUE(reports({}, "error: a loop needs at least 3 different points"));
    EXPECT_TRUE(reports(trackThrough({{0, 0}, {0, 400}, {0, 0}}), "has 2; add more, or set closed = false"));
    EXPECT_TRUE(reports(trackThrough({{7, 7}, {7, 7}}, false), "error: a stage needs at least 2"));
}

TEST(BuildMessages, ALoopInALine) {
    Track track = trackThrough({{0, 0}, {100.1, 200.2}, {300.3, 600.6}});
    track.shapeSource = {4, 10};
    EXPECT_TRUE(reports(track, ":4:10: error: the points lie in one line"));
    track.closed = false;
    EXPECT_EQ(buildMessages(track), "");
}

TEST(BuildMessages, TheWrongNumberOfBezierControls) {
    Track track = trackThrough({{0, 0}, {0, 200}, {300, 200}, {300, 0}});
    track.spline = SplineKind::Bezier;
    EXPECT_TRUE(reports(track, "error: a Bézier loop needs 3, 6, 9"));
    track.closed = false;
    EXPECT_EQ(buildMessages(track), "");
    track.points.emplace_back();
    EXPECT_TRUE(reports(track, "error: a Bézier stage needs 4, 7, 10"));
    track.points.assign(4, {});
    EXPECT_TRUE(reports(track, "error: every point is in the same place"));
}

TEST(BuildMessages, LengthOutsideTheLimits) {
    EXPECT_TRUE(reports(trackThrough({{0, 0}, {0, 99.9}}, false), "at least 100 m"));
    EXPECT_EQ(buildMessages(trackThrough({{0, 0}, {60, 80}}, false)), "");
    EXPECT_TRUE(reports(trackOfBends({{.hold = 500'001}}), "the limit is 500 km"));
    EXPECT_TRUE(reports(trackOfBends({{.hold = 1e308}, {.hold = 1e308}}), "the limit is 500 km"));

    std::vector<Vec2> zigzag;
    zigzag.reserve(100'000);
    for (int i = 0; i < 100'000; ++i) zigzag.push_back({i % 2 == 0 ? -1e7 : 1e7, 1.0 * i});
    EXPECT_TRUE(reports(trackThrough(zigzag), "the limit is 500 km"));
}

TEST(BuildMessages, ATightBendIsNamed) {
    EXPECT_TRUE(
        reports(trackThrough({{0, 0}, {0, 100}, {0, 200}, {1, 100}}, false), ":4:1: warning: the bend at point 2"));
    EXPECT_TRUE(
        reports(trackOfBends({{.hold = 100}, {.hold = 9, .radius = 3}}), "warning: bend 1 has a radius of 3.0 m"));
    EXPECT_EQ(buildMessages(trackOfBends({{.hold = 100}, {.hold = 9, .radius = 6}})), "");
    Track narrow = trackOfBends({{.hold = 100}, {.hold = 9, .radius = 5}});
    narrow.width = 8;
    EXPECT_EQ(buildMessages(narrow), "");
}

TEST(BuildMessages, PlacesOffTheRoad) {
    Track track = straightTrack(4);
    track.sections = {{.range = {1, 4.5}, .source = {7, 1}}, {.range = {3, 2}, .source = {8, 1}}};
    track.scenery = {{.range = {5, 6}, .source = {9, 1}}};
    track.checkpoints = {{9, {10, 1}}};
    EXPECT_TRUE(reports(track, ":7:1: error: to = 4.5 is beyond the last bend"));
    EXPECT_TRUE(reports(track, ":8:1: error: to = 2 comes before from = 3"));
    EXPECT_TRUE(reports(track, ":9:1: error: from = 5"));
    EXPECT_TRUE(reports(track, ":10:1: error: at = 9"));
}

TEST(BuildMessages, TooMuchScenery) {
    Track track = straightTrack(4);
    track.scenery = {{.range = {0, 4}, .kind = "tree", .every = 1e-9, .source = {6, 1}}};
    EXPECT_TRUE(reports(track, ":6:1: error: with this rule the scenery comes to more than the limit of 200000"));
}

TEST(BuildMessages, ACheckpointOnTheLine) {
    Track track = straightTrack(4);
    track.checkpoints = {{4, {5, 1}}};
    EXPECT_TRUE(reports(track, ":5:1: warning: the checkpoint at 4"));
}

}  // namespace
}  // namespace hairpin::road
