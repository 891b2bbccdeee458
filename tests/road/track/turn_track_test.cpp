#include "road/track/turn_track.hpp"

#include <gtest/gtest.h>

#include "road/build/corners.hpp"
#include "road/track/read_track.hpp"
#include "road/track/track_fields.hpp"
#include "tests/support/sample_tracks.hpp"

namespace hairpin::road {
namespace {

constexpr std::string_view kPlaced = R"(
checkpoints = [0.5, 2.25]
items = [{ at = 1.5, kind = "oil", offset = 2 }]
sections = [{ from = 1, to = 2, left = "water" }]
scenery = [{ at = 2.5, kind = "tyres", side = "left" }]
)";

std::vector<Track> everyKindOfShape() {
    std::vector<Track> tracks;
    for (const char* shape :
         {"points = [[0, 0, 0], [0, 400, 9], { x = 300, y = 500, bank = 20, width = 18 }, [350, 100, 30]]",
          "closed = false\npoints = [[0, 0, 0], [0, 400, 9], { x = 300, y = 500, bank = 20, width = 18 }, [350, 100, "
          "30]]",
          "spline = 'bezier'\npoints = [[0, 0], [0, 300], [400, 300], [400, 0, 12], [400, -200], [0, -200]]",
          "spline = 'bezier'\npoints = [[0, 0], [0, 300], [400, 300], [400, 0, 12], [400, -200], [0, -200], [0, 0]]",
          "closed = false\nbends = [{ hold = 200, rise = 8 }, { enter = 80, hold = 50, leave = 20, radius = 60, bank = "
          "25, width = 18 }, { hold = 300, rise = -3 }]"}) {
        Diagnostics diagnostics;
        tracks.push_back(parseTrack(shape + std::string(kPlaced), "t.toml", diagnostics).value());
    }
    return tracks;
}

/// `way` is 1 if distances run the same way on both roads, and -1 if not. `slack` is for the curvature.
void expectOppositeHands(const Road& road, const Road& turned, int way, double slack) {
    ASSERT_NEAR(turned.length(), road.length(), 0.01);
    const auto there = [&](double distance) { return way > 0 ? distance : road.length() - distance; };
    for (int index = 3; index < road.count() - 3; index += 7) {
        const double at = (index + 0.5) * road.segmentLength;
        ASSERT_NEAR(turned.curvatureAt(there(at)), -road.curvatureAt(at), slack) << at;
        ASSERT_NEAR(turned.bankAt(there(at)), -road.bankAt(at), 0.02 + 30 * slack) << at;
        ASSERT_NEAR(turned.widthAt(there(at)), road.widthAt(at), 0.05) << at;
        ASSERT_NEAR(turned.slopeAt(there(at)), way * road.slopeAt(at), 1e-3) << at;
        ASSERT_EQ(turned.segmentAt(there(at)).right, road.segmentAt(at).left) << at;
    }
    EXPECT_NEAR(turned.items.at(0).distance, there(road.items.at(0).distance), 0.01);
    EXPECT_EQ(turned.items[0].offset, -2);
    EXPECT_NEAR(turned.checkpoints.at(way > 0 ? 0 : 1), there(road.checkpoints.at(0)), 0.01);
    EXPECT_NE(turned.hash, road.hash);
}

TEST(TurnedTracks, AreTheSameRoadWithLeftAndRightSwappedAndTurnBackAgain) {
    for (const Track& track : everyKindOfShape()) {
        for (const auto& [turn, way] : {std::pair(&reverseTrack, -1), std::pair(&mirrorTrack, 1)}) {
            Track turned = track;
            turn(turned);
            // Bends ease in and out by different curves, so reversed ones are alike and not the same.
            expectOppositeHands(testing::built(track), testing::built(turned), way,
                                way < 0 && !track.bends.empty() ? 3e-3 : 1e-5);
            EXPECT_EQ(turned.scenery[0].side, Side::Right);
            turn(turned);
            EXPECT_TRUE(saySame(turned, track));
        }
    }
}

TEST(TurnedTracks, ReversedBendsKeepTheirAnglesAndTheirLengths) {
    for (const Bend& bend : {Bend{80, 50, 20, 60}, Bend{90, 0, 30, -45}, Bend{0, 100, 70, 200}}) {
        Track track = testing::trackOfBends({{.hold = 100}, bend, {.hold = 100}});
        const Road road = testing::built(track);
        reverseTrack(track);
        const Road turned = testing::built(track);
        EXPECT_NEAR(turned.length(), road.length(), 0.01);
        EXPECT_NEAR(findCorners(turned, 1e9).at(0).turn, -findCorners(road, 1e9).at(0).turn, 1e-4);
    }
}

}  // namespace
}  // namespace hairpin::road
