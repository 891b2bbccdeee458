#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "tests/support/sample_tracks.hpp"

namespace hairpin::road {
namespace {

using namespace hairpin::testing;

template <typename Edit>
bool changesHash(Edit edit) {
    Track track = randomLoop(7);
    const std::uint64_t before = built(track).hash;
    edit(track);
    return built(track).hash != before;
}

TEST(RoadHash, IgnoresLooksAndPlaceOnTheMap) {
    EXPECT_FALSE(changesHash([](Track& track) { track.name = track.theme = track.author = "other"; }));
    EXPECT_FALSE(changesHash([](Track& track) { track.time = TimeOfDay::Night; }));
    EXPECT_FALSE(changesHash([](Track& track) {
        for (Waypoint& point : track.points) point.position = point.position + Vec2{512'345.678, 9'412'345.21};
    }));
    EXPECT_FALSE(changesHash([](Track& track) {
        track.scenery = {{.range = {0, 5}, .kind = "hut", .offset = 30, .solid = 0}};
    }));
}

TEST(RoadHash, CoversWhatAffectsDriving) {
    EXPECT_TRUE(changesHash([](Track& track) { track.points[3].position.x += 0.01; }));
    EXPECT_TRUE(changesHash([](Track& track) { track.points[3].height = 1; }));
    EXPECT_TRUE(changesHash([](Track& track) { track.width = 11; }));
    EXPECT_TRUE(changesHash([](Track& track) { track.ease = 13; }));
    EXPECT_TRUE(changesHash([](Track& track) { track.lanes = 2; }));
    EXPECT_TRUE(changesHash([](Track& track) { track.seed = 1; }));
    EXPECT_TRUE(changesHash([](Track& track) { track.checkpoints = {{2}}; }));
    EXPECT_TRUE(changesHash([](Track& track) { track.sections = {{.range = {1, 2}, .surface = Surface::Ice}}; }));
    EXPECT_TRUE(changesHash([](Track& track) { track.scenery = {{.range = {1, 1}, .kind = "tree"}}; }));
}

// A change to either number orphans every player's records and ghosts.
TEST(RoadHash, IsTheSameOnEveryPlatform) {
    Track loop = randomLoop(7);
    loop.points[2].height = 12;
    loop.points[5].height = -3;
    loop.points[4].width = 9;
    EXPECT_EQ(built(loop).hash, 863344630619565440U);
    EXPECT_EQ(built(trackOfBends({{.hold = 300}, {60, 40, 60, -80, 10}})).hash, 10802018689694734973U);
}

}  // namespace
}  // namespace hairpin::road
