#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "tests/support/sample_tracks.hpp"

namespace hairpin::road {
namespace {

using namespace hairpin::testing;

TEST(Runs, CoverTheRoadAndDifferFromTheirNeighbours) {
    int arches = 0;
    int all = 0;
    for (int seed = 0; seed < 30; ++seed) {
        Track track = randomLoop(seed);
        track.closed = seed % 2 == 0;
        const Road road = built(track);
        EXPECT_EQ(road.runs.front().style, RunStyle::Village);
        road::Run previous{.style = RunStyle::Arches};
        for (const road::Run& run : road.runs) {
            EXPECT_EQ(run.from, previous.to);
            EXPECT_NE(run.style, previous.style);
            EXPECT_GE(run.to - run.from, 109.9);
            EXPECT_LE(run.to - run.from, run.style == RunStyle::Arches ? 110.1 : 260);
            arches += run.style == RunStyle::Arches ? 1 : 0;
            ++all;
            previous = run;
        }
        EXPECT_EQ(previous.to, road.length());
    }
    EXPECT_GT(arches, 0);
    EXPECT_LT(arches, all / 10);
}

TEST(Runs, ARuleForcesAStyleOverItsRange) {
    Track track = straightTrack(12);
    track.scenery = {{.range = {2.5, 9}, .run = RunStyle::Arches}};
    const Road road = built(track);
    const auto forced =
        std::find_if(road.runs.begin(), road.runs.end(), [](const auto& run) { return run.from == 250; });
    ASSERT_NE(forced, road.runs.end());
    EXPECT_EQ(forced->style, RunStyle::Arches);
    EXPECT_EQ(forced->to, 900);
    EXPECT_EQ((forced - 1)->to, 250);
    EXPECT_EQ((forced + 1)->from, 900);
}

TEST(Runs, AnEditLeavesDistantSceneryWhereItStood) {
    int kept = 0;
    int distant = 0;
    for (int seed = 0; seed < 10; ++seed) {
        Track track = randomLoop(seed);
        const Road before = built(track);
        const Vec2 detour = lerp(track.points[1].position, track.points[2].position, 0.5) * 1.3;
        track.points.insert(track.points.begin() + 2, {detour});
        const Road after = built(track);
        const double shift = after.length() - before.length();
        for (const Prop& prop : before.props) {
            if (prop.role != PropRole::RunProp || prop.distance < before.length() * 0.6) continue;
            ++distant;
            kept += std::any_of(after.props.begin(), after.props.end(), [&](const Prop& other) {
                return std::abs(other.distance - shift - prop.distance) < 0.01 && other.offset == prop.offset;
            });
        }
    }
    EXPECT_GT(kept, distant * 0.8) << "of " << distant;
}

}  // namespace
}  // namespace hairpin::road
