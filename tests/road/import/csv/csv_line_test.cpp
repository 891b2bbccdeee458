#include "road/import/csv/csv_line.hpp"

#include <algorithm>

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
             "y,x\n-20,5;0\n300;1250,5",
             "posY,posX\n-20.5,0\n300,1250.5",
             "x,y\nsurvey,survey\nkm,km\n0,-0.0205\n1.2505,0.3",
             "x,y,lat,lon\n0,-20.5,1,1\n1250.5,300,1,1",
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
                                {"0,0\nx,y\n0,100\n0,300", ":1:1: warning", "above the header"},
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
                                {"O,0\n0,300\n200,100", ":1:1: error", "'column 1' is 'O'"},
                                {"x,y,width\n0,0,3\n0,300,9", ":2:1: error", "from 4 to 60"},
                                {"0,0\n0,2e7", ":2:1: error", "10,000,000"},
                                {"lat,lon\n139.1,35\n139.2,35", ":2:1: error", "swapped"},
                                {"lat,lon\n48,11\n0,0", ":3:1: error", "500 km"},
                                {testing::repeated("1,2\n", kMaxPoints + 1), ":100001:1: error", "100,000 points"},
                            });
}

PointLine lineOf(std::string_view text, const ImportOptions& options = {}) {
    Diagnostics diagnostics;
    const std::optional<PointLine> line = readCsvLine(text, options, diagnostics);
    EXPECT_EQ(testing::messagesOf(diagnostics), "") << text;
    return line.value();
}

std::string refusalOf(std::string_view text, const ImportOptions& options = {}) {
    const auto reading = readTrackText(text, "a.csv", options);
    EXPECT_FALSE(reading.track) << text;
    EXPECT_EQ(std::ranges::count(reading.messages, '\n'), 1) << reading.messages;
    return reading.messages;
}

TEST(CsvLine, ReadsDegreesAsLoggersWriteThem) {
    for (const char* text : {
             "INDEX,LATITUDE N/S,LONGITUDE E/W\n1,47.5S,008.25W",
             "lat;lon\n47,5° s;8,25 °W",
             "lat,lon\nS 47.5,W8.25°",
             "lat,lon\n-47.5 S,8.25 West",
             "lat,N/S,lon,E/W\n47.5,S,8.25,W",
             "ns,lat,ew,lon\nS,47.5,W,8.25",
             "lat,lon,ns,ew\n47.5,8.25,South,West",
             "Latitude (°S),Longitude (°W)\n47.5,8.25",
             "lat,lon,X,Y,Z\n-47.5,-8.25,0.1,-0.3,1",
             "time,X,Y,Z,lat,lon\n0,120,-310,998,-47.5,-8.25",
             "Lat (g),Long (g),Latitude,Longitude\n0.1,0.2,-47.5,-8.25",
             "Log\nRate,10,20\n\ntime,latitude,longitude\ns,deg,deg\n,100: gps,100: gps\n0,-47.5,-8.25",
             "time,lat,lon\n0,,\n1,nan,nan\n2,-47.5,-8.25\n3,,\n4,-47.5",
             "position_lat (semicircles),position_long (semicircles)\n-566697073.7778,-98426333.8667",
         }) {
        SCOPED_TRACE(text);
        const PointLine line = lineOf(text);
        ASSERT_EQ(line.points.size(), 1U);
        EXPECT_TRUE(line.inDegrees);
        EXPECT_NEAR(length(line.points[0].position - Vec2{-8.25, -47.5}), 0, 1e-9);
        EXPECT_EQ(line.points[0].height, std::nullopt);
    }
    EXPECT_EQ(lineOf("lat,lon,heading\n47.5,8.25,W").points.at(0).position.x, 8.25);
}

TEST(CsvLine, ReadsHeightsInAnyUnitOrNone) {
    const auto heightOf = [](const char* text) { return lineOf(text).points.at(0).height; };
    EXPECT_EQ(heightOf("lat,lon,Altitude (ft),Altitude (m)\n1,2,1312,400"), 400);
    EXPECT_EQ(heightOf("lat,lon,alt,alt\n,,m,ft\n1,2,400,1312"), 400);
    EXPECT_EQ(heightOf("lat,lon,alt\ngps,gps,gps\ndeg,deg,feet\n1,2,100"), 100 * 0.3048);
    EXPECT_EQ(heightOf("lat,lon,AltitudeFeet,X,Y,Z\n1,2,100,0,0,1"), 100 * 0.3048);
    EXPECT_EQ(heightOf("lat,lon,alt（ft）\n1,2,100"), 100 * 0.3048);
    EXPECT_EQ(heightOf("lat,lon,z\n1,2,7"), 7);
    EXPECT_EQ(heightOf("lat,lon,ele\n1,2,NaN"), std::nullopt);
}

TEST(CsvLine, TellsARecordingFromADrawnLine) {
    for (const char* text :
         {"time,x,y\n0,1,2", "Lap,lat,lon\n1,1,2", "lat,lon,Speed (km/h)\n1,2,0", "Zeit,lat,lon\n12:00:01,1,2"}) {
        EXPECT_EQ(lineOf(text).origin, LineOrigin::Recorded) << text;
    }
    for (const char* text : {"lat,lon\n1,2", "lat,lon,time\n1,2,", "lat,lon,speed limit\n1,2,50",
                             "x,y,speed\n100,200,30", "date,x,y\n2024-05-01,100,200"}) {
        EXPECT_EQ(lineOf(text).origin, LineOrigin::Drawn) << text;
    }
}

TEST(CsvLine, ReadsTheColumnsThatAreChosen) {
    const auto first = [](const char* text, const char* columns) {
        const Waypoint point = lineOf(text, {.columns = columns}).points.at(0);
        return std::tuple(point.position.x, point.position.y, point.height.value_or(-1), point.width.value_or(-1));
    };
    EXPECT_EQ(first("x,y,z\n1,2,3", "x=x,y=z,height=y"), std::tuple(1, 3, 2, -1));
    EXPECT_EQ(first("x,y,z\n1,2,3", "y=z"), std::tuple(1, 3, -1, -1));
    EXPECT_EQ(first("x,y,z\n1,2,3", "height=none"), std::tuple(1, 2, -1, -1));
    EXPECT_EQ(first("1,2,3,4,5", "X = 3, y=2,width=5"), std::tuple(3, 2, -1, 5));
    EXPECT_EQ(first("Run,1,2\nhoch,Rechts (km),alt\n1,2,3", "x=rechts,y=hoch"), std::tuple(2000, 1, 3, -1));
    EXPECT_EQ(first("Breite,Länge\n1,2", "lat=1,lon=Länge"), std::tuple(2, 1, -1, -1));
    EXPECT_TRUE(lineOf("X,Y\n8,47", {.columns = "lon=X,lat=Y"}).inDegrees);
}

TEST(CsvLine, RefusesABadChoiceOfColumns) {
    for (const auto& [columns, words] : {std::pair{"x", "--columns takes"},
                                         {"x=", "--columns takes"},
                                         {"speed=1", "--columns takes"},
                                         {"x=1,x=2", "each once"},
                                         {"x=1,lat=2", "or else"},
                                         {"x=0", "1 to 3"},
                                         {"x=4", "1 to 3"},
                                         {"x=east", "'east'"},
                                         {"x=1,y=x", "twice"},
                                         {"lat=1", "both lat and lon"}}) {
        EXPECT_TRUE(testing::mentions(refusalOf("x,y,z\n0,0,0\n0,300,0", {.columns = columns}), words));
    }
}

TEST(CsvLine, GivesTheFlagThatSettlesADoubt) {
    for (const auto& [text, columns] : {
             std::pair{"X,Y,id\n8.001,47.001,1\n8.004,47.003,2", "lon=1,lat=2"},
             {"48.101,11.502\n48.103,11.505", "lon=2,lat=1"},
             {"48.101N,11.502W\n48.103N,11.505W", "lon=2,lat=1"},
             {"lat,lon\n139.001,35\n139.004,35", "lon=1,lat=2"},
             {"x,y,z\n300,8,0\n0,5,200\n-300,2,0\n0,5,-200", "x=1,y=3,height=2"},
             {"x,z\n0,0\n0,300", "x=1,y=2"},
             {"nr,rechts,hoch\n1,0,0\n2,0,300", "x=2,y=3"},
             {"1,0,0,5\n2,0,300,6\n3,200,100,7", "x=2,y=3,height=4"},
             {"1,50,48.101,11.502,9\n2,60,48.103,11.505,9", "lon=4,lat=3"},
             {"x,y,height,elevation\n0,0,1,2\n0,300,1,2", "x=1,y=2,height=3"},
             {"x,y,width\n0,0,2\n0,300,2", "width=none"},
         }) {
        EXPECT_TRUE(testing::mentions(refusalOf(text), std::string("--columns ") + columns));
        EXPECT_EQ(readTrackText(text, "a.csv", {.columns = columns}).messages, "") << text;
    }
    EXPECT_EQ(lineOf("x,y,z\n0,0,0\n500,0,60\n1000,5,130").points.size(), 3U);  // merely a straight climb
}

TEST(CsvLine, GivesOneMessageForOneCause) {
    using testing::mentions;
    using testing::repeated;
    EXPECT_TRUE(mentions(refusalOf("WKT,name\n\"LINESTRING Z (8 47 1,8.1 47 2,8.2 47 3)\",a"), "WKT"));
    EXPECT_TRUE(mentions(refusalOf("lat,lon\n" + repeated("47°12'30.5N,8°10'20.5E\n", 200)), "degrees like"));
    EXPECT_TRUE(mentions(refusalOf("lat,lon\n" + repeated("4712.5,0810.3\n", 200)), "decimal degrees"));
    EXPECT_TRUE(mentions(refusalOf("x,y\n" + repeated("1,5,2,5\n", 200)), "not a comma"));
}

TEST(CsvLine, ScalesTheWidthsOfAModelOnly) {
    const auto widthOf = [](const char* text) {
        return readTrackText(text, "a.csv", {.scale = 10}).good().points.at(0).width;
    };
    EXPECT_EQ(widthOf("0,0,0.5,0.6\n0,30,0.5,0.6"), 11);
    EXPECT_EQ(widthOf("0,0,2.5,2.5\n0,30,2.5,2.5"), 5);
}

}  // namespace
}  // namespace hairpin::road
