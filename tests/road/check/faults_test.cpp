#include "road/check/faults.hpp"

#include "tests/support/sample_tracks.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

using namespace hairpin::testing;

std::vector<Fault> faultsOf(const Track& track) {
    return findFaults(track, built(track));
}

TEST(Faults, AFigureOfEightIsAWarningUntilOneRoadClearsTheOther) {
    Track track =
        trackThrough({{0, 0}, {200, 150}, {350, 0}, {200, -150}, {0, 0}, {-200, 150}, {-350, 0}, {-200, -150}});
    track.points[0].height = 0;
    track.points[4].height = 4.5;
    const std::vector<Fault> faults = faultsOf(track);
    ASSERT_EQ(faults.size(), 1U);
    EXPECT_EQ(faults[0].kind, FaultKind::Crossing);
    EXPECT_NEAR(faults[0].distance, built(track).waypointDistances[4], 3);
    EXPECT_TRUE(mentions(buildMessages(track),
                         ":6:1: warning: the road near point 4 crosses or overlaps the road near point 0"));
    track.points[4].height = 5;
    EXPECT_EQ(buildMessages(track), "");
}

TEST(Faults, ParallelRoadsOverlapOnlyWhenNearerThanTheirWidth) {
    Track track = trackOfBends({{.hold = 200}, {.hold = 31.4159, .radius = 10}, {.hold = 200}});
    track.width = 19;
    EXPECT_EQ(buildMessages(track), "");
    track.width = 22;
    EXPECT_TRUE(mentions(buildMessages(track), "in bend 2 crosses or overlaps the road in bend 0"));
    EXPECT_TRUE(mentions(buildMessages(track), "bend 1 has a radius of 10.0 m, too tight for a road 22 m wide"));
}

TEST(Faults, ASteepSlopeIsNamedOnce) {
    EXPECT_EQ(buildMessages(trackOfBends({{.hold = 200, .rise = 20}})), "");
    const std::vector<Fault> faults = faultsOf(trackOfBends({{.hold = 200}, {.hold = 100, .rise = -30}, {.hold = 50}}));
    ASSERT_EQ(faults.size(), 1U);
    EXPECT_EQ(faults[0].kind, FaultKind::SteepSlope);
    EXPECT_EQ(faults[0].waypoint, 1);
    EXPECT_LT(faults[0].measure, -0.3);
}

TEST(Faults, ACoilIsOneFaultAndAHelixNone) {
    EXPECT_EQ(faultsOf(trackOfBends({{.hold = 50'000, .radius = 20}})).size(), 1U);
    // Many bends make the climb steady; a single one would level out at its ends.
    EXPECT_EQ(faultsOf(trackOfBends(std::vector<Bend>(500, {.hold = 100, .radius = 20, .rise = 8}))).size(), 0U);
}

}  // namespace
}  // namespace hairpin::road
