#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "tests/support/sample_tracks.hpp"

namespace hairpin::road {
namespace {

using namespace hairpin::testing;

TEST(Sections, TheLastToStateAPropertyWins) {
    Track track = straightTrack(5);
    track.lanes = 2;
    track.sections = {{.range = {1, 4}, .left = Edge::Cliff, .surface = Surface::Dirt},
                      {.range = {2, 2.5}, .structure = Structure::Tunnel, .surface = Surface::Ice, .lanes = 4}};
    const Road road = built(track);
    for (int i = 0; i < road.count(); ++i) {
        const Segment& segment = road.segments[i];
        const bool outer = i >= 100 && i < 400;
        const bool inner = i >= 200 && i < 250;
        const Surface around = outer ? Surface::Dirt : Surface::Asphalt;
        ASSERT_EQ(segment.surface, inner ? Surface::Ice : around) << i;
        ASSERT_EQ(segment.left, outer ? Edge::Cliff : Edge::Open) << i;
        ASSERT_EQ(segment.right, Edge::Open) << i;
        ASSERT_EQ(segment.structure, inner ? Structure::Tunnel : Structure::None) << i;
        ASSERT_EQ(segment.lanes, inner ? 4 : 2) << i;
    }
}

TEST(Sections, MayRunThroughALoopsStartLine) {
    Track track = straightTrack(5);
    track.closed = true;
    track.sections = {{.range = {4, 1}, .right = Edge::Water}};
    const Road road = built(track);
    for (int i = 0; i < road.count(); ++i) ASSERT_EQ(road.segments[i].right == Edge::Water, i < 100 || i >= 400) << i;
}

TEST(Checkpoints, AreTheTracksInOrderOrElseThirds) {
    Track track = straightTrack(6);
    EXPECT_EQ(built(track).checkpoints, (std::vector<double>{200, 400}));
    track.checkpoints = {{4.5}, {1}, {1}, {0}};
    EXPECT_EQ(built(track).checkpoints, (std::vector<double>{100, 450}));
}

}  // namespace
}  // namespace hairpin::road
