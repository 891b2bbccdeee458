#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

using testing::readTrackText;

bool importsAsLoop(std::string_view csv, const ImportOptions& options = {}) {
    return readTrackText(csv, "a.csv", options).good().closed;
}

Vec2 secondPointOf(const std::string& degrees) {
    return readTrackText("lat,lon\n" + degrees, "a.csv").good().points.at(1).position;
}

TEST(PointLine, IsALoopWhenItsEndsAreCloserThanFiftyMetresOrItsLongestStep) {
    EXPECT_TRUE(importsAsLoop("0,0\n0,300\n200,300\n200,0"));
    EXPECT_TRUE(importsAsLoop("0,0\n0,30\n25,40\n49,30\n49,0"));
    EXPECT_FALSE(importsAsLoop("0,0\n0,30\n25,40\n51,30\n51,0"));
    EXPECT_FALSE(importsAsLoop("0,0\n0,300\n100,0"));
    EXPECT_FALSE(importsAsLoop("0,0\n0,300\n0,600\n0,10"));
}

TEST(PointLine, OptionsOverrideTheLoopRuleAndResize) {
    EXPECT_TRUE(importsAsLoop("0,0\n0,300\n100,0", {.closed = true}));
    const auto reading =
        readTrackText("x,y,z,width\n0,0,0,9\n0,3,1,9\n2,3,0,9\n2,0,0,9", "a.csv", {.closed = false, .scale = 100});
    const Waypoint& point = reading.good().points.at(1);
    EXPECT_EQ(std::tie(point.position.y, point.height, point.width), std::tuple(300, 100, 9));
    EXPECT_EQ(std::tie(reading.good().closed, reading.good().laps), std::tuple(false, 1));
    EXPECT_TRUE(testing::mentions(readTrackText("0,0\n0,300", "a.csv", {.scale = 1e6}).messages, "--scale"));
}

// On WGS 84 a degree of latitude is 110,574 m at the equator and 111,412 m at 60°; one of longitude is 111,319 m
// and 55,800 m.
TEST(Projection, MatchesTheLengthsOfADegreeOnTheEllipsoid) {
    EXPECT_NEAR(secondPointOf("0,10\n0.01,10").y, 1105.74, 0.01);
    EXPECT_NEAR(secondPointOf("0,10\n0,10.01").x, 1113.19, 0.01);
    EXPECT_NEAR(secondPointOf("-60.005,-70\n-59.995,-70").y, 1114.12, 0.01);
    EXPECT_NEAR(secondPointOf("60,-70\n60,-70.01").x, -558.00, 0.01);
}

TEST(Projection, CrossesTheDateLine) {
    EXPECT_NEAR(secondPointOf("0,179.995\n0,-179.995").x, 1113.19, 0.01);
}

}  // namespace
}  // namespace hairpin::road
