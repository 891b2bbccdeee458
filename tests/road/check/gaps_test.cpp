#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "road/check/faults.hpp"
#include "road/import/trace/smooth_trace.hpp"
#include "road/track/read_track.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/sample_tracks.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

SceneryRule tyresAt(double metres, double offset, double solid) {
    return {.range = {metres / 100, metres / 100},
            .side = Side::Right,
            .kind = "tyres",
            .offset = offset - 6,
            .solid = solid,
            .source = {7, 1}};
}

std::string warningsWith(std::vector<SceneryRule> scenery) {
    Track track = testing::straightTrack(4);
    track.scenery = std::move(scenery);
    Diagnostics diagnostics;
    warnOfFaults(track, testing::built(track), diagnostics);
    return testing::messagesOf(diagnostics);
}

TEST(Gaps, ARoadIsBlockedOnlyIfNoCarFitsThrough) {
    EXPECT_EQ(warningsWith({tyresAt(150, 0, 4.8)}), "");
    EXPECT_TRUE(
        testing::mentions(warningsWith({tyresAt(150, 0, 5)}), ":7:1: warning: solid scenery in bend 1 leaves no gap"));
    EXPECT_EQ(warningsWith({tyresAt(150, -4.1, 3), tyresAt(150, 4.1, 3)}), "");
    EXPECT_NE(warningsWith({tyresAt(150, -3.9, 3), tyresAt(150, 3.9, 3)}), "");
}

TEST(Gaps, AWallOnTheSlantBlocksThoughNoCrossSectionDoes) {
    std::vector<SceneryRule> wall;
    for (int i = 0; i <= 14; ++i) wall.push_back(tyresAt(100 + 4 * i, i - 7, 0.6));
    EXPECT_NE(warningsWith(wall), "");
    wall.erase(wall.begin() + 5, wall.begin() + 9);
    EXPECT_EQ(warningsWith(wall), "");
}

TEST(Density, ACrowdPastTheLimitIsRefusedAtItsLastRule) {
    Track track = testing::straightTrack(4);
    track.scenery.assign(10, {.range = {1, 3}, .kind = "grandstand", .every = 2});
    EXPECT_EQ(testing::buildMessages(track), "");
    track.scenery.push_back(tyresAt(201, 12, 0));
    EXPECT_TRUE(testing::mentions(
        testing::buildMessages(track),
        ":7:1: error: with this rule the scenery at 102 m comes to more than the limit of 1000 objects within 100 m"));
}

TEST(Slopes, AHillyLoopHasNoWallWhereverItStarts) {
    Diagnostics diagnostics;
    const Track imported = readTrack(testing::faultSample("loop-steep-first-climb.gpx"), diagnostics).value();
    std::vector<Track> tracks{imported};
    for (int start = 0; start < 6; ++start) {
        std::vector<Waypoint> fixes;
        for (int i = 0; i < 120; ++i) {
            const double angle = (i + 20 * start) * std::numbers::pi / 60;
            fixes.push_back(
                {{500 * std::cos(angle), 500 * std::sin(angle)}, 150 * std::sin(angle) + 60 * std::sin(2 * angle)});
        }
        tracks.push_back({.points = smoothTrace(fixes, true, diagnostics)});
    }
    for (const Track& track : tracks) {
        const Road road = testing::built(track);
        double steepest = 0;
        for (int i = 0; i < road.count(); ++i)
            steepest = std::max(steepest, std::abs(road.slopeAt(i * road.segmentLength)));
        EXPECT_LT(steepest, 0.17);
    }
}

}  // namespace
}  // namespace hairpin::road
