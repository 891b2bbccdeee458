#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

using testing::expectMessages;
using testing::mentions;
using testing::readTrackText;

std::string withTriangle(const char* more) {
    return std::string("points = [[0, 0], [0, 300], [200, 100]]\n") + more;
}

TEST(TomlTrack, PointsAloneAreAWholeTrack) {
    const auto reading = readTrackText(withTriangle(""), "folder/Old Mill.TOML");
    EXPECT_EQ(reading.messages, "");
    EXPECT_EQ(reading.good().name, "Old Mill");
    EXPECT_TRUE(reading.good().closed);
    EXPECT_EQ(reading.good().laps, 3);
    EXPECT_EQ(readTrackText(withTriangle("closed = false"), "mill.toml.txt").good().laps, 1);
}

TEST(TomlTrack, ReadsEverySetting) {
    const auto reading = readTrackText(R"(format = 1
name = "Mill"
author = "Ada"
theme = "alpine"
laps = 5
width = 9.5
lanes = 2
spline = "chordal"
ease = 0
seed = 77
traffic = 8
time = "night"
weather = "fog"
points = [[1, 2], [3, 4, 5], { x = 6, y = 7, height = 8, width = 9 }]
)",
                                       "a.toml");
    EXPECT_EQ(reading.messages, "");
    const Track& track = reading.good();
    EXPECT_EQ(std::tie(track.name, track.author, track.theme), std::tuple("Mill", "Ada", "alpine"));
    EXPECT_EQ(std::tie(track.laps, track.width, track.lanes, track.ease), std::tuple(5, 9.5, 2, 0));
    EXPECT_EQ(std::tie(track.spline, track.seed, track.traffic), std::tuple(SplineKind::Chordal, 77, 8));
    EXPECT_EQ(std::tie(track.time, track.weather), std::tuple(TimeOfDay::Night, Weather::Fog));
    EXPECT_EQ(std::tie(track.themeSource.line, track.shapeSource.line), std::tuple(4, 14));
    ASSERT_EQ(track.points.size(), 3U);
    EXPECT_FALSE(track.points[0].height);
    EXPECT_EQ(track.points[1].height, 5);
    const Waypoint& last = track.points[2];
    EXPECT_EQ(std::tie(last.position.x, last.position.y, last.height, last.width), std::tuple(6, 7, 8, 9));
}

TEST(TomlTrack, ReadsAndScalesBends) {
    const auto reading = readTrackText(
        "bends = [{ enter = 1, hold = 2, leave = 3, radius = -40, rise = 5, width = 6 }]", "a.toml", {.scale = 2});
    const Bend& bend = reading.good().bends.at(0);
    EXPECT_EQ(std::tie(bend.enter, bend.hold, bend.leave, bend.radius, bend.rise, bend.width),
              std::tuple(2, 4, 6, -80, 10, 6));
}

TEST(TomlTrack, ReadsSectionsSceneryAndCheckpoints) {
    const auto reading = readTrackText(withTriangle(R"(checkpoints = [0.5, 2]
sections = [{ from = 2.5, to = 1, kind = "bridge", walls = "cliff", right = "water", surface = "ice", lanes = 1 },
            { from = 0, to = 1, walls = true }]
scenery = [{ at = 1.5, kind = "palm", side = "left", action = "replace", every = 9, offset = 2, scale = 3, solid = 0 },
           { from = 0, to = 2, run = "village" }]
)"),
                                       "a.toml");
    EXPECT_EQ(reading.messages, "");
    const Track& track = reading.good();
    EXPECT_EQ(track.checkpoints.at(0).at, 0.5);
    const Section& bridge = track.sections.at(0);
    EXPECT_EQ(std::tie(bridge.range.from, bridge.range.to, bridge.lanes), std::tuple(2.5, 1, 1));
    EXPECT_EQ(std::tie(bridge.structure, bridge.left, bridge.right, bridge.surface),
              std::tuple(Structure::Bridge, Edge::Cliff, Edge::Water, Surface::Ice));
    EXPECT_EQ(track.sections.at(1).right, Edge::Barrier);
    const SceneryRule& palm = track.scenery.at(0);
    EXPECT_EQ(std::tie(palm.range.from, palm.range.to, palm.kind, palm.side, palm.action),
              std::tuple(1.5, 1.5, "palm", Side::Left, SceneryAction::Replace));
    EXPECT_EQ(std::tie(palm.every, palm.offset, palm.scale, palm.solid), std::tuple(9, 2, 3, 0));
    EXPECT_EQ(track.scenery.at(1).run, RunStyle::Village);
}

TEST(TomlTrack, ExplainsEachMistake) {
    expectMessages("a.toml",
                   {
                       {"", ":1:1: error", "empty"},
                       {"name = \"a\"", ":1:1: error", "add points"},
                       {"format = 2", ":1:10: error", "newer"},
                       {"points = [0, 0, 5, 5]", ":1:11: error", "brackets of its own"},
                       {"points = [[1]]", ":1:11: error", "[x, y]"},
                       {"points = [[1,5, 2,5]]", ":1:11: error", "not a comma"},
                       {"points = [[1, 2,5]]", ":1:15: warning", "write 2.5"},
                       {"points = [{ x = 1 }]", ":1:11: error", "'y' is missing"},
                       {"points = [{ x = 1, y = 2, z = 3 }]", "warning", "'height'"},
                       {"points = [[1, 2e7]]", ":1:15: error", "10,000,000"},
                       {"bends = [{ radius = 50 }]", ":1:10: error", "no length"},
                       {withTriangle("bends = [{ hold = 5 }]"), ":2:9: error", "not both"},
                       {withTriangle("lpas = 2"), ":2:1: warning", "did you mean 'laps'?"},
                       {withTriangle("closed = false\nlaps = 2"), ":3:8: warning", "driven once"},
                       {withTriangle("[[sections]]\nfrom = 0\nto = 1\nlaps = 2"), ":5:8: error", "move it above"},
                       {withTriangle("[[sections]]\nfrom = 0"), ":2:1: error", "'to' is missing"},
                       {withTriangle("[[scenery]]\nat = 0\nto = 1\nkind = \"palm\""), ":4:6: error", "remove one"},
                       {withTriangle("[[scenery]]\nat = 0"), ":2:1: error", "places nothing"},
                   });
    expectMessages("a.dxf", {{withTriangle(""), ":1:1: error", ".toml, .csv"}});
}

TEST(TomlTrack, ReportsEveryProblemInOnePass) {
    const auto reading = readTrackText("widht = 9\nlaps = 0\npoints = [\n[0],\n[1, true],\n]\ntime = 3", "a.toml");
    for (const char* place : {":1:1: warning", ":2:8: error", ":4:1: error", ":5:5: error", ":7:8: error"}) {
        EXPECT_TRUE(mentions(reading.messages, place));
    }
}

}  // namespace
}  // namespace hairpin::road
