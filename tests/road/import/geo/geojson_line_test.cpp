#include "road/track/limits.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

using testing::mentions;
using testing::readTrackText;
using testing::repeated;

constexpr const char* kNorthward = "[[0, 0], [0, 0.002]]";
constexpr const char* kEastward = "[[1, 0], [1.005, 0]]";

std::string geometry(const std::string& type, const std::string& coordinates) {
    return R"({"coordinates": )" + coordinates + R"(, "type": ")" + type + "\"}";
}

std::string feature(const std::string& shape, const std::string& properties = "null") {
    return R"({"type": "Feature", "properties": )" + properties + R"(, "geometry": )" + shape + '}';
}

std::string collection(const std::string& features) {
    return R"({"type": "FeatureCollection", "features": [)" + features + "]}";
}

std::vector<Vec2> placesIn(const std::string& json, const ImportOptions& options = {}) {
    const auto reading = readTrackText(json, "a.GeoJSON", options);
    std::vector<Vec2> places;
    for (const Waypoint& point : reading.good().points) places.push_back(point.position);
    return places;
}

TEST(GeoJson, GivesTheSameRingHoweverItIsWrapped) {
    const std::string ring = "[[0, 0], [0, 0.002], [0.002, 0.002], [0.002, 0], [0, 0]]";
    const std::string line = geometry("LineString", ring);
    const std::vector<Vec2> expected = placesIn(line);
    ASSERT_EQ(expected.size(), 5U);
    EXPECT_NEAR(expected[1].y, 221.149, 0.001);
    for (const std::string& json : {
             feature(line, R"({"type": "Point", "coordinates": [1, 2]})"),
             collection(feature("null") + ',' + feature(geometry("Point", "[5, 5]")) + ',' + feature(line)),
             geometry("Polygon", '[' + ring + ", [[1, 1], [1, 2], [2, 2], [1, 1]]]"),
             geometry("Polygon", "[[[0, 0], [0, 0.002], [0.002, 0.002], [0.002, 0]]]"),
             geometry("MultiPolygon", "[[" + ring + "]]"),
             geometry("MultiLineString",
                      "[[[0, 0], [0, 2e-3]], [[2e-3, 0], [0, 0]], [], "
                      "[[2e-3, 0], [2e-3, 2e-3], [0, 2e-3]]]"),
             R"({"\u0074ype": "GeometryCollection", "geometries": [)" + geometry("LineString", "[]") + ',' + line +
                 "]}",
         }) {
        EXPECT_EQ(placesIn(json), expected) << json;
        EXPECT_EQ(readTrackText(json, "a.json").messages, "");
    }
}

TEST(GeoJson, TakesNamesAndHeightsAndJoinsAcrossTheDateLine) {
    const std::string cut = "[[[179.999, 0, 7.5, 99], [180, 0]], [[-180, 0], [-179.999, 0, null]]]";
    const auto reading = readTrackText(feature(geometry("MultiLineString", cut), R"({"name": "C\u00f4te"})"), "a.json");
    EXPECT_EQ(reading.good().name, "Côte");
    ASSERT_EQ(reading.good().points.size(), 3U);
    EXPECT_EQ(reading.good().points[0].height, 7.5);
    EXPECT_NEAR(reading.good().points[2].position.x, 222.64, 0.01);
}

TEST(GeoJson, ReadsTheLongestWithAWarningUnlessOneIsChosen) {
    const std::string north = geometry("LineString", kNorthward);
    const std::string east = geometry("LineString", kEastward);
    const std::string features = collection(feature("null") + ',' + feature(north) + ',' + feature(east));
    EXPECT_EQ(placesIn(features), placesIn(east));
    EXPECT_TRUE(mentions(readTrackText(features, "a.json").messages, "the longest is read: number 2"));
    EXPECT_EQ(placesIn(features, {.feature = 1}), placesIn(north));
    EXPECT_EQ(readTrackText(features, "a.json", {.feature = 1}).messages, "");
    EXPECT_TRUE(mentions(readTrackText(features, "a.json", {.feature = 0}).messages, "error: --feature 0 names no"));
    EXPECT_TRUE(mentions(readTrackText(features, "a.json", {.feature = 3}).messages, "from 0 to 2"));

    const std::string parts = geometry("MultiLineString", std::string("[") + kNorthward + ',' + kEastward + ']');
    EXPECT_EQ(placesIn(parts), placesIn(east));
    EXPECT_EQ(placesIn(parts, {.feature = 0}), placesIn(north));
}

std::string inSystem(const std::string& name, const std::string& coordinates) {
    return R"({"crs": {"type": "name", "properties": {"name": ")" + name + "\"}}," +
           geometry("LineString", coordinates).substr(1);
}

TEST(GeoJson, ReadsProjectedPositionsAtTheirTrueSize) {
    const std::string grid = "[[424000, 5205000], [424300, 5205400]]";
    EXPECT_EQ(placesIn(inSystem("urn:ogc:def:crs:EPSG::32632", grid)).back(), (Vec2{300, 400}));
    EXPECT_EQ(placesIn(inSystem("EPSG:2263", grid)).back(), (Vec2{91.44, 121.92}));
    EXPECT_EQ(placesIn(geometry("LineString", grid)).back(), (Vec2{300, 400}));
    // Both are longitude 10 to 10.01 and latitude 60 to 60.01.
    const Vec2 truth = placesIn(geometry("LineString", "[[10, 60], [10.01, 60.01]]")).back();
    for (const std::string& json : {inSystem("EPSG:3857", "[[1113194.91, 8399737.89], [1114308.10, 8401964.62]]"),
                                    inSystem("EPSG:3395", "[[1113194.91, 8362698.55], [1114308.10, 8364921.53]]")}) {
        EXPECT_LT(length(placesIn(json).back() - truth), 0.05) << json;
    }
    testing::expectMessages("a.json", {{geometry("LineString", grid), "warning", "read as metres"},
                                       {geometry("LineString", "[[-9e6, 5e6], [-9e6, 5000400]]"), "error",
                                        "could be metres, feet or Web Mercator"},
                                       {inSystem("Mars", grid), "error", "'Mars' is not known"}});
}

TEST(GeoJson, ClosesALineOnlyIfItsEndsAreWithinFiftyMetres) {
    const auto closed = [](const std::string& end) {
        return readTrackText(geometry("LineString", "[[0, 0], [0, 0.01], [0.002, 0.01], " + end + ']'), "a.json")
            .good()
            .closed;
    };
    EXPECT_TRUE(closed("[0.0004, 0]"));
    EXPECT_FALSE(closed("[0.0005, 0]"));
}

std::string way(const std::string& coordinates, const std::string& properties = "null") {
    return feature(geometry("LineString", coordinates), properties);
}

TEST(GeoJson, FindsTheCircuitAmongItsWays) {
    const std::string south = "[[0.004, 0], [0.003, 0], [0.001, 0], [0, 0]]";
    const std::string east = "[[0.004, 0], [0.005, 0.001], [0.004, 0.002]]";
    const std::string rest = "[[0, 0], [-0.001, 0.001], [0, 0.002], [0.004, 0.002]]";
    const std::string pits = "[[0.003, 0], [0.003, -0.009], [0.001, -0.009], [0.001, 0]]";
    const std::string shortCut = "[[0.004, 0], [0.004, 0.002]]";
    const std::string fence = "[[[-0.01, -0.01], [0.01, -0.01], [0.01, 0.01], [-0.01, 0.01]]]";
    const std::string raceway = R"({"highway": "raceway"})";
    const std::vector<Vec2> lap =
        placesIn(geometry("LineString",
                          "[[0.004, 0], [0.003, 0], [0.001, 0], [0, 0], "
                          "[-0.001, 0.001], [0, 0.002], [0.004, 0.002], [0.005, 0.001], [0.004, 0]]"));
    const std::string parts = geometry("MultiLineString", '[' + south + ',' + shortCut + ',' + east + ',' + rest + ']');
    for (const std::string& json :
         {collection(way(south) + ',' + way(pits, R"({"name": "Pit Lane"})") + ',' + way(east) + ',' + way(rest) + ',' +
                     way(shortCut) + ',' + way(east)),
          collection(way(south, raceway) + ',' + way(east, raceway) + ',' + way(rest, raceway) + ',' +
                     way(pits, R"({"highway": "raceway", "raceway": "pitlane"})") + ',' +
                     feature(geometry("Polygon", fence))),
          parts}) {
        EXPECT_EQ(placesIn(json), lap) << json;
    }
    const std::string against = collection(way(south) + ',' + way(east, R"({"oneway": "yes"})") + ',' + way(rest));
    EXPECT_NEAR(placesIn(against)[1].x, 111.3, 0.1);
    EXPECT_EQ(placesIn(against, {.feature = 1}).size(), 3U);
}

TEST(GeoJson, JoinsAStageAndLeavesOutItsSideRoads) {
    const std::string ways = way("[[0, 0.004], [0, 0.002]]") + ',' + way("[[0, 0.004], [0.001, 0.004]]") + ',' +
                             way("[[0, 0.004], [0, 0.007]]") + ',' + way("[[0, 0], [0, 0.002]]");
    EXPECT_EQ(placesIn(collection(ways)),
              placesIn(geometry("LineString", "[[0, 0], [0, 0.002], [0, 0.004], [0, 0.007]]")));
}

TEST(GeoJson, DoesNotMixWholeLayouts) {
    const std::string wide = "[[0, 0], [0.002, -0.003], [0.004, 0], [0.004, 0.002], [0, 0.002], [0, 0]]";
    const std::string tall = "[[0, 0], [0.004, 0], [0.004, 0.002], [0.002, 0.006], [0, 0.002], [0, 0]]";
    EXPECT_EQ(placesIn(collection(way(wide) + ',' + way(tall))), placesIn(way(tall)));
}

TEST(GeoJson, SaysWhatIsWrongAndWhere) {
    testing::expectMessages(
        "a.geojson",
        {
            {"{\"é\": [1,\n  2 3]}", ":2:5: error", "not valid JSON: unexpected number literal"},
            {"{\"a\":\n[1, 2\n", ":2:6: error", "cut off"},
            {"[1e999] ", "error", "'1e999' is too large"},
            {"[[0, 0], [0, 1]]", ":1:1: error", "not a GeoJSON object"},
            {R"({"type": "Linestring"})", "error",
             "at type: 'Linestring' is not a GeoJSON type; did you mean 'LineString'"},
            {R"({"type": "LineString"})", ":1:1: error", "\"coordinates\" is missing"},
            {geometry("LineString", "[[0, 0],\n[0, \"1\"]]"), "error", "at coordinates[1][1]: '\"1\"' is not a number"},
            {geometry("LineString", "[[0, 0],\n[0]]"), "error", "at coordinates[1]: too few numbers"},
            {geometry("LineString", "[[0, 0],\n [48, 120]]"), "error",
             "at coordinates[1]: this point's latitude is 120; it must be from -90 to 90 degrees (are the two swapped"},
            {geometry("LineString", "[[0, 0]]"), "error", "at coordinates: this line has one position"},
            {geometry("Polygon", kNorthward), "error", "at coordinates[0]: too few brackets"},
            {collection(feature(geometry("MultiPoint", kNorthward))), ":1:1: error", "no line"},
            {R"({"crs": {"properties": {"name": "EPSG:3857"}},)" + geometry("LineString", kNorthward).substr(1),
             "warning", "'EPSG:3857' is ignored"},
            {collection(feature("null") + ',' + feature(geometry("MultiLineString", "[[[0, 0], [0, true]]]"))), "error",
             "at features[1].geometry.coordinates[0][1][1]: 'true' is not a number"},
            {geometry("LineString", "[[0, 0], [7.5, 0]]"), "error", "latitude 0, longitude 7.5 is"},
            {repeated("[", 100'000) + repeated("]", 100'000), "error", "not a GeoJSON object"},
            {repeated(R"({"type": "Feature", "geometry": )", 1000) + "null" + repeated("}", 1000), "error",
             "limit of 64"},
            {repeated("[", 4'000'001), "error", "limit of 4,000,000"},
            {geometry("LineString", "[" + repeated("[0,0],\n", kMaxPoints) + "[0,0]]"), "error", "100,000"},
        });
}

}  // namespace
}  // namespace hairpin::road
