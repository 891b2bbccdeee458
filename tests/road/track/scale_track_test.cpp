#include "road/build/build_road.hpp"
#include "road/track/limits.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

Road roadAtLength(const std::string& text, const std::string& file, double metres) {
    Diagnostics diagnostics;
    return buildRoad(testing::readTrackText(text, file, {.length = metres}).good(), diagnostics).value();
}

TEST(Length, IsThatOfTheBuiltRoadInEveryFormat) {
    for (const auto& [file, text] : std::vector<std::pair<std::string, std::string>>{
             {"a.toml", "points = [[0, 0], [0, 400], [300, 200]]"},
             {"a.toml", "spline = 'bezier'\nclosed = false\npoints = [[0, 0], [0, 9], [9, 9], [9, 0]]"},
             {"a.toml", "closed = false\nbends = [{ hold = 300, radius = 90 }, { enter = 20, hold = 50 }]"},
             {"a.csv", "x,y\n0,0\n0.0004,0\n0.0004,0.0003\n0,0.0003\n"},
             {"a.json", R"({"type": "LineString", "coordinates": [[8, 47], [8.2, 47], [8.3, 47.1]]})"},
             {"a.gpx", R"(<gpx><rte><rtept lon="8" lat="47"/><rtept lon="8.01" lat="47.01"/></rte></gpx>)"},
         }) {
        for (const double metres : {kMinRoadLength, 2500.0}) {
            EXPECT_NEAR(roadAtLength(text, file, metres).length(), metres, metres / 1000) << text;
        }
    }
}

TEST(Length, NeitherClosesARealStageNorASmallSketchOfOne) {
    const std::string stage =
        R"({"type": "LineString", "coordinates": [[8, 47], [8.1, 47], [8.1, 47.003], [8, 47.003]]})";
    EXPECT_FALSE(roadAtLength(stage, "a.json", 1000).closed);
    EXPECT_FALSE(roadAtLength("x,y\n0,0\n1,0\n2,1\n3,1\n4,0\n", "a.csv", 1000).closed);
}

TEST(Length, EnlargesAModelsWidthsButNotDegreesTakenForMetres) {
    EXPECT_NEAR(roadAtLength("x,y,width\n0,0,1\n0,20,1\n0,50,1\n", "a.csv", 500).segments[0].width, 10, 0.01);
    const testing::TrackReading degrees =
        testing::readTrackText("x,y\n8,47\n8.01,47\n8.02,47.01\n", "a.csv", {.length = 900});
    EXPECT_TRUE(testing::mentions(degrees.messages, "look like lat and lon"));
}

TEST(Length, KeepsSlopes) {
    const Road road = roadAtLength("closed = false\npoints = [[0, 0, 0], [0, 200, 10]]", "a.toml", 600);
    EXPECT_NEAR(road.endHeight, 30, 0.01);
}

}  // namespace
}  // namespace hairpin::road
