#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <numbers>

#include "road/build/route.hpp"
#include "road/math/random.hpp"
#include "tests/support/sample_tracks.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

using namespace hairpin::testing;

double degreesAt(const Road& road, double distance) {
    return std::atan(road.bankAt(distance)) * 180 / std::numbers::pi;
}

/// Degrees from one segment to the next, through a loop's start line too.
double largestBankStep(const Road& road) {
    double largest = 0;
    for (int i = 0; i < road.count(); ++i) {
        const double step = degreesAt(road, (i + 1) * road.segmentLength) - degreesAt(road, i * road.segmentLength);
        largest = std::max(largest, std::abs(step));
    }
    return largest;
}

TEST(Banking, FollowsTheCurvatureTimesTheTracksBanking) {
    Track track = trackOfBends(
        {{.hold = 100}, {.hold = 100, .radius = 80}, {.hold = 100, .radius = -240}, {.hold = 200, .radius = 8}});
    const Road road = built(track);
    EXPECT_EQ(degreesAt(road, 75), 0);
    EXPECT_NEAR(degreesAt(road, 100), 4.5, 0.3);
    EXPECT_NEAR(degreesAt(road, 150), 9, 1e-4);
    EXPECT_NEAR(degreesAt(road, 250), -4.5, 1e-4);
    EXPECT_LT(largestBankStep(road), 1.1);

    track.banking = 3;
    EXPECT_NEAR(degreesAt(built(track), 150), 27, 1e-4);
    EXPECT_NEAR(degreesAt(built(track), 400), 45, 1e-4);
    track.banking = 0;
    for (const Segment& segment : built(track).segments) ASSERT_EQ(segment.bank, 0);
}

TEST(Banking, HoldsOverABendsHoldAndBlendsToItsNeighbours) {
    Track track = trackOfBends({{.hold = 100},
                                {.enter = 60, .hold = 100, .leave = 40, .radius = 80, .bank = -20},
                                {.enter = 40, .hold = 100, .bank = 10},
                                {.hold = 200}});
    track.banking = 0;
    const Road road = built(track);
    for (int at = 160; at <= 260; ++at) ASSERT_NEAR(degreesAt(road, at), -20, 1e-4) << at;
    for (int at = 340; at <= 440; ++at) ASSERT_NEAR(degreesAt(road, at), 10, 1e-4) << at;
    EXPECT_EQ(degreesAt(road, 100), 0);
    EXPECT_NEAR(degreesAt(road, 130), -10, 1e-4);
    EXPECT_NEAR(degreesAt(road, 300), -5, 1e-4);
    EXPECT_EQ(degreesAt(road, 470), 0);
}

TEST(Banking, HoldsThatTouchShareABlendEvenAtTheStartLine) {
    Track track = trackOfBends({{.hold = 200, .bank = 15}, {.hold = 200, .bank = -15}});
    track.closed = true;
    const Road road = built(track);
    EXPECT_NEAR(degreesAt(road, 15), 15, 1e-4);
    EXPECT_NEAR(degreesAt(road, 0), 0, 1e-4);
    EXPECT_NEAR(degreesAt(road, 385), -15, 1e-4);
    EXPECT_LT(largestBankStep(road), 1.51);
}

TEST(Banking, IsExactAtItsPointAutomaticAtTheOthersAndInTheHash) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random random(seed);
        Track track = randomLoop(seed);
        const Road automatic = built(track);
        for (Waypoint& point : track.points) {
            if (random.chance(0.4)) point.bank = random.between(-45, 45);
        }
        const Road road = built(track);
        for (std::size_t i = 0; i < track.points.size(); ++i) {
            const double at = road.waypointDistances[i];
            EXPECT_NEAR(degreesAt(road, at), track.points[i].bank.value_or(degreesAt(automatic, at)), 0.02) << seed;
        }
        EXPECT_LT(largestBankStep(road), 2) << seed;
        EXPECT_EQ(road.hash != automatic.hash,
                  std::ranges::any_of(track.points, [](const Waypoint& point) { return point.bank.has_value(); }));
    }
}

TEST(Banking, HasNoStepAtCloseOrRepeatedPoints) {
    Track track = trackThrough({{0, 0}, {0, 99}, {0, 100}, {0, 100}, {0, 101}, {0, 300}}, false);
    track.points[2].bank = 20;
    track.points[3].bank = -20;
    EXPECT_NEAR(degreesAt(built(track), 100), 20, 0.01);
    EXPECT_LT(largestBankStep(built(track)), 1.01);

    Track loop = trackThrough({{0, 0}, {0, 400}, {300, 200}, {0, 0}});
    loop.points.front().bank = 20;
    loop.points.back().bank = -20;
    EXPECT_NEAR(degreesAt(built(loop), 0), 20, 0.01);
    EXPECT_LT(largestBankStep(built(loop)), 1);
}

TEST(Banking, IsLevelAtAStagesEndsAndAllThroughAFork) {
    const Track track = trackOfBends({{.hold = 300.6, .radius = 200, .bank = 20}});
    const Road stage = built(track);
    EXPECT_EQ(stage.bankAt(-5), 0);
    EXPECT_EQ(stage.bankAt(stage.length()), 0);
    const std::array legs{Leg{&track, &stage, 1}, Leg{&track, &stage, 0}};
    const Road road = joinLegs(legs).road;
    const Fork& fork = road.forks.front();
    for (int i = road.indexAt(fork.nose) - Fork::kApproach; i <= road.indexAt(fork.end()); ++i)
        ASSERT_EQ(road.segments[i].bank, 0) << i;
    EXPECT_EQ(road.bankAt(road.length()), 0);
    EXPECT_NEAR(degreesAt(road, fork.end() + 150), 20, 1e-4);
    EXPECT_LT(largestBankStep(road), 0.8);
}

TEST(Banking, KeysHaveLimits) {
    expectMessages("a.toml", {{"bends = [{ hold = 200, bank = 46 }]", ":1:31: error", "45"},
                              {"banking = -1\nbends = [{ hold = 200 }]", ":1:11: error", "3"}});
}

}  // namespace
}  // namespace hairpin::road
