#include "road/track/limits.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

using testing::expectMessages;
using testing::readTrackText;

TEST(CsvLine, GivesTheSamePointsHoweverTheFileWasSaved) {
    for (const char* text : {
             "0,-20.5\n1250.5,300",
             "\xEF\xBB\xBFx,y\r\n0,-20.5\r\n1250.5,300\r\n",
             "0,-20.5\r1250.5,300\r",
             "0 , -20.5 ,\n\n,,\n1250.5 , 300 ,\n",
             "0;-20,5\n1250,5;300\n;\n",
             "0\t-20,5\n1.250,5\t300",
             "   0   -20,5 \n1250,5\t 300",
             "X|Y\n0|−20.5\n+1'250.5|3e2",
             "sep=:\nx:y\n0:-20.5\n1250.5:300",
             "\"x\",\"y\"\n\"0\",\"-20,5\"\n\"1 250,5\",\"300\"",
             "x,y\n0,-20.5\n\"1,250.50\",300",
             ",0,-20.5\n,1250.5,300",
             "# x_m,y_m\n0,-20.5\n# a remark\n1250.5,300",
             "# columns: y, x\n-20.5,0\n300,1250.5",
             "# y (m) x (m)\n-20.5 0\n300 1250.5",
             "# x and y are in metres\n0 -20.5\n1250.5 300",
             "0,-20.5\n1250.5,300\n# x,y",
             "Survey,2024,7\n\nNote,Y [m],n,X [m]\n\"a, \"\"b\"\"\nc\",-20.5,1,0\n5\" kerb,300,2,1250.5",
             "x,y\nm,-\n0,-20.5\nx,y\n1250.5 m,300m",
             "Easting (km);Northing in cm\n0;-2050\n1,2505;30000",
         }) {
        SCOPED_TRACE(text);
        const auto reading = readTrackText(text, "a.CSV");
        EXPECT_EQ(reading.messages, "");
        if (!reading.track) continue;
        const std::vector<Waypoint>& points = reading.good().points;
        ASSERT_EQ(points.size(), 2U);
        EXPECT_NEAR(length(points[0].position - Vec2{0, -20.5}), 0, 1e-9);
        EXPECT_NEAR(length(points[1].position - Vec2{1250.5, 300}), 0, 1e-9);
    }
}

TEST(CsvLine, ReadsHeightsAndWidthsByCountOrByName) {
    const auto firstPoint = [](const char* text) { return readTrackText(text, "a.tsv").good().points.at(0); };
    EXPECT_EQ(firstPoint("5,0,7\n5,200,8").height, 7);
    EXPECT_EQ(firstPoint("5,0,4,5.5\n5,200,4,4").width, 9.5);
    EXPECT_EQ(firstPoint("w_tr_left_m,x,y,w_tr_right_m\n3,0,0,4\n3,0,200,4").width, 7);
    EXPECT_EQ(firstPoint("x,y,Elevation (ft)\n0,0,100\n0,200,0").height, 100 * 0.3048);
    EXPECT_EQ(firstPoint("x,y,z,width\n0,0,,8\n0,200,3").height, std::nullopt);
}

TEST(CsvLine, SettlesAnAmbiguousNumberByTheOthers) {
    EXPECT_EQ(readTrackText("1,250;0\n400;2,5", "a.csv").good().points.at(0).position.x, 1.25);
    EXPECT_EQ(readTrackText("1,250;0\n400;2.5", "a.csv").good().points.at(0).position.x, 1250);
}

TEST(CsvLine, SaysWhatIsAmbiguousOrSkipped) {
    expectMessages("a.csv", {
                                {"x;y\n0;0\n1.250;300", ":3:1: warning", "read as 1.25, not 1250"},
                                {"x\ty\n0\t0\n1,250\t300", ":3:1: warning", "read as 1.25, not 1250"},
                                {"x;y\n0,5;0.5\n1,250;300", ":3:1: error", "mixes"},
                                {"x,y\n0,0\n260,25,520,5", ":3:8: error", "not a comma"},
                                {"0,400,5\n260,520", "error", "not a comma"},
                                {"1,0,0\n2,0,300\n3,200,100", ":1:1: error", "number the rows"},
                                {"48.101,11.502\n48.103,11.505", ":1:1: error", "lat and lon"},
                                {"5,1,2,3,4\n6,1,2,3,4", ":1:1: error", "no header"},
                                {"rechts,hoch\n0,0\n0,300", ":1:1: warning", "not understood"},
                                {"y,x\n0;0\n0;300", ":1:1: warning", "not understood"},
                                {"x,y,lat,lon\n0,0,1,1\n0,300,1,1", ":1:1: warning", "not lat and lon"},
                                {"x (px),y\n0,0\n0,300", ":1:1: warning", "no known unit"},
                                {"n,x,y\na,0,0\nb,0,300\nTotal,0,300", ":4:1: warning", "skipped"},
                                {"x,y\n0,0\n0,300\nSurveyed in 2024", ":4:1: warning", "skipped"},
                            });
}

TEST(CsvLine, RefusesBadCellsWhereTheyStand) {
    expectMessages("a.csv", {
                                {"x,y\n", ":1:1: error", "no points"},
                                {"x,z\n0,0\n0,300", ":1:1: error", "both x and y"},
                                {"x,y,X\n0,0,0", ":1:5: error", "mean the same"},
                                {"é,x,y\né,0,0\né,1,abc", ":3:5: error", "'abc'"},
                                {"x,y\n0,0\nnan,nan", ":3:1: error", "finite"},
                                {"x,y\n0,0\n1e999,0", ":3:1: error", "finite"},
                                {"x,y\n0,0\n#N/A,#N/A\n0,300", ":3:1: error", "'#N/A'"},
                                {"x,y\n0,0\n260.2", "error", "'y' is missing"},
                                {"O,0\n0,300\n200,100", ":1:1: error", "not all numbers"},
                                {"x,y,width\n0,0,3\n0,300,9", ":2:1: error", "from 4 to 60"},
                                {"0,0\n0,2e7", ":2:1: error", "10,000,000"},
                                {"lat,lon\n139.1,35\n139.2,35", ":2:1: error", "swapped"},
                                {"lat,lon\n48,11\n0,0", ":3:1: error", "500 km"},
                                {testing::repeated("1,2\n", kMaxPoints + 1), ":100001:1: error", "100,000 points"},
                            });
}

}  // namespace
}  // namespace hairpin::road
