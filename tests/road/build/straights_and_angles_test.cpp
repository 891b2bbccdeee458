#include <gtest/gtest.h>

#include "road/track/track_fields.hpp"
#include "road/track/turn_track.hpp"
#include "road/track/write_track.hpp"
#include "tests/support/sample_tracks.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

using testing::built;

Track trackOf(const std::string& text) {
    return testing::readTrackText(text, "t.toml").good();
}

double degreesTurned(const Road& road) {
    double radians = 0;
    for (const Segment& segment : road.segments) radians += segment.rawCurvature * road.segmentLength;
    return radians * 180 / std::numbers::pi;
}

double tightestBetween(const Road& road, double from, double to) {
    double curvature = 0;
    for (int index = road.indexAt(from) + 1; index < road.indexAt(to); ++index)
        curvature = std::max(curvature, std::abs(road.segment(index).rawCurvature));
    return curvature;
}

constexpr std::string_view kStadium =
    "points = [{ x = 0, y = 0, straight = true }, [0, 400], { x = 100, y = 400, straight = true }, [100, 0]]";

TEST(Straight, IsAnExactLineThatItsNeighboursJoinWithAnArc) {
    for (const std::string spline : {"centripetal", "uniform", "chordal"}) {
        const Road road = built(trackOf("spline = '" + spline + "'\n" + std::string(kStadium)));
        EXPECT_NEAR(road.waypointDistances[1], 400, 1e-3);
        EXPECT_LT(tightestBetween(road, 0, 400), 1e-9);
        EXPECT_NEAR(road.length(), 800 + 100 * std::numbers::pi, 5);
        EXPECT_LT(tightestBetween(road, 390, 570), 1 / 40.0);
    }
}

TEST(Straight, OverridesTheHandlesOfABezier) {
    const Road road =
        built(trackOf("closed = false\nspline = 'bezier'\npoints = [{ x = 0, y = 0, straight = true }, [90, 100], "
                      "[-90, 200], [0, 300]]"));
    EXPECT_NEAR(road.length(), 300, 1e-3);
}

TEST(Straight, StaysOnItsSpanInReverse) {
    for (const std::string closed : {"closed = true\n", "closed = false\n"}) {
        Track track = trackOf(
            closed + "points = [[-200, -100], { x = 0, y = 0, straight = true }, [0, 400], [300, 500], [400, -100]]");
        const Road road = built(track);
        reverseTrack(track);
        const Road turned = built(track);
        EXPECT_NEAR(turned.length(), road.length(), 1e-3);
        EXPECT_LT(tightestBetween(turned, road.length() - road.waypointDistances[2],
                                  road.length() - road.waypointDistances[1]),
                  1e-9);
    }
}

TEST(BendAngle, IsWhatTheWholeBendTurnsBy) {
    const auto stage = [](const std::string& bend) {
        return trackOf("closed = false\nbends = [{ hold = 200 }, { " + bend + " }]");
    };
    EXPECT_NEAR(degreesTurned(built(stage("angle = 90, radius = 100"))), 90, 1e-6);
    EXPECT_NEAR(degreesTurned(built(stage("angle = -45, radius = -100"))), -45, 1e-6);
    Track eased = stage("enter = 60, leave = 30, angle = 170, radius = -40");
    EXPECT_NEAR(degreesTurned(built(eased)), -170, 1e-6);
    EXPECT_TRUE(saySame(trackOf(trackToToml(eased)), eased));
    reverseTrack(eased);
    EXPECT_NEAR(degreesTurned(built(trackOf(trackToToml(eased)))), 170, 1e-6);
}

TEST(BendAngle, IsRefusedWhereItCannotHold) {
    testing::expectMessages(
        "t.toml",
        {{"bends = [{ angle = 90, hold = 50, radius = 90 }]", ":1:20: error", "'hold' has no use"},
         {"bends = [{ angle = 90 }]", ":1:20: error", "give it a 'radius'"},
         {"bends = [{ angle = -90, radius = 90 }]", ":1:20: error", "make the radius negative"},
         {"bends = [{ angle = 10, enter = 300, radius = 100 }]", ":1:20: error", "alone turn by 57.3 degrees"}});
}

}  // namespace
}  // namespace hairpin::road
