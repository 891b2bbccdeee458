#include "tests/places/importing.hpp"

namespace hairpin::testing {
namespace {

using namespace road;

/// A road due east for 1200 m, so that its left is the north. The tags are those from 400 to 700 m.
MadeUpMap eastwardRoad(const std::string& middleTags = "") {
    MadeUpMap map;
    map.way({{0, 0}, {400, 0}}, "highway=primary;name=Long Road");
    map.way({{400, 0}, {700, 0}}, "highway=primary;" + middleTags);
    map.way({{1200, 0}, {700, 0}}, "highway=primary;name=Long Road");
    return map;
}

Track trackAlong(const MadeUpMap& map, bool reverse = false, bool mirror = false) {
    ImportOptions options = driving({{0, 0}, {1200, 0}});
    options.reverse = reverse;
    options.mirror = mirror;
    return importBytes(map.xml(), options).good();
}

TEST(MapRoad, HasItsTunnelsAndBridgesWhereTheMapDoes) {
    for (const auto& [tags, structure] : {std::pair("tunnel=yes", Structure::Tunnel),
                                          {"bridge=viaduct", Structure::Bridge},
                                          {"tunnel=no", Structure::None}}) {
        const Road road = built(trackAlong(eastwardRoad(tags)));
        for (const double outside : {395, 705}) EXPECT_EQ(road.segmentAt(outside).structure, Structure::None) << tags;
        for (const double inside : {405, 695}) EXPECT_EQ(road.segmentAt(inside).structure, structure) << tags;
    }
}

TEST(MapRoad, HasItsLanesSurfaceAndNames) {
    const Track track = trackAlong(eastwardRoad("lanes=4;surface=gravel;name=Rue d'Été"));
    const Road road = built(track);
    EXPECT_EQ(road.segmentAt(550).lanes, 4);
    EXPECT_EQ(road.segmentAt(550).surface, Surface::Dirt);
    EXPECT_NEAR(road.widthAt(550), 13.6, 0.1);
    EXPECT_EQ(road.segmentAt(200).lanes, 2);
    EXPECT_EQ(road.segmentAt(200).surface, Surface::Asphalt);
    EXPECT_EQ(track.oncoming, 1);
    EXPECT_EQ(track.name, "Long Road");
    ASSERT_EQ(track.names.size(), 1U);
    EXPECT_EQ(track.names[0].text, "Rue d'Été");
    EXPECT_NEAR(road.distanceOfWaypoint(track.names[0].at), 400, 5);
}

TEST(MapRoad, HasItsWidthHoweverThatIsWritten) {
    for (const auto& [text, metres] : {std::pair("7", 7.0),
                                       {"7,5 m", 7.5},
                                       {"50 ft", 15.2},
                                       {"20'", 6.1},
                                       {"2", 4.0},
                                       {"narrow", 9.5},
                                       {"nan", 9.5},
                                       {"-3", 9.5}})
        EXPECT_NEAR(built(trackAlong(eastwardRoad(std::string("width=") + text))).widthAt(550), metres, 0.06) << text;
}

/// Each test runs forwards and in reverse, mirrored and not.
class MapSides : public ::testing::TestWithParam<std::tuple<bool, bool>> {
protected:
    static bool reversed() { return std::get<0>(GetParam()); }
    static Track turned(const MadeUpMap& map) { return trackAlong(map, reversed(), std::get<1>(GetParam())); }
    /// -1 if it is on the left.
    static double north() { return reversed() != std::get<1>(GetParam()) ? 1 : -1; }
    static double distanceAt(double east) { return reversed() ? 1200 - east : east; }

    static std::optional<Area> areaAt(const Track& track, double east, double side) {
        const Road road = built(track);
        const auto found = std::ranges::find_if(track.areas, [&](const Area& area) {
            return area.side == (side < 0 ? Side::Left : Side::Right) &&
                   road.distanceOfWaypoint(area.range.from) < distanceAt(east) &&
                   distanceAt(east) < road.distanceOfWaypoint(area.range.to);
        });
        return found != track.areas.end() ? std::optional(*found) : std::nullopt;
    }
};

TEST_P(MapSides, BuildingsStandByFootprintAndHeight) {
    MadeUpMap map = eastwardRoad();
    map.box({200, 30}, {240, 50}, "building=yes;height=21");
    map.box({800, -60}, {820, -50}, "building=house;building:levels=2");
    Track track = turned(map);
    ASSERT_EQ(track.buildings.size(), 2U);
    std::ranges::sort(track.buildings, {}, &Building::height);
    EXPECT_EQ(track.buildings[0].height, 6);
    EXPECT_NEAR(track.buildings[0].offset, -50 * north(), 1);
    const Building& tall = track.buildings[1];
    EXPECT_NEAR(built(track).distanceOfWaypoint(tall.at), distanceAt(220), 3);
    EXPECT_NEAR(tall.offset, 30 * north(), 1);
    EXPECT_NEAR(tall.length, 40, 1);
    EXPECT_NEAR(tall.depth, 20, 1);
    EXPECT_EQ(tall.height, 21);
}

TEST_P(MapSides, WoodsFieldsAndLakesLieWhereTheMapHasThem) {
    for (const auto& [tags, kind] : {std::pair("landuse=forest", AreaKind::Wood),
                                     {"landuse=farmland", AreaKind::Field},
                                     {"natural=water", AreaKind::Water}}) {
        MadeUpMap map = eastwardRoad();
        map.box({100, 30}, {400, 300}, tags);
        const Track track = turned(map);
        const std::optional<Area> area = areaAt(track, 250, north());
        ASSERT_TRUE(area) << tags;
        EXPECT_EQ(area->kind, kind);
        EXPECT_NEAR(area->offset, 25, 6);
        EXPECT_FALSE(areaAt(track, 250, -north())) << tags;
        EXPECT_FALSE(areaAt(track, 950, north())) << tags;
    }
}

TEST_P(MapSides, TheSeaIsOnTheCoastlinesRight) {
    for (const double way : {1, -1}) {
        MadeUpMap map = eastwardRoad();
        map.way({{600 - 900 * way, -40 * way}, {600 + 900 * way, -40 * way}}, "natural=coastline");
        const Track track = turned(map);
        EXPECT_EQ(areaAt(track, 600, -way * north()).value_or(Area()).level, 0);
        EXPECT_FALSE(areaAt(track, 600, way * north()));
        EXPECT_EQ(track.theme, "coast");
    }
}

TEST_P(MapSides, AGuardRailIsABarrier) {
    MadeUpMap map = eastwardRoad();
    map.way({{100, 6}, {400, 6}}, "barrier=guard_rail");
    const Road road = built(turned(map));
    EXPECT_EQ(road.segmentAt(distanceAt(250)).edge(north()), Edge::Barrier);
    EXPECT_EQ(road.segmentAt(distanceAt(250)).edge(-north()), Edge::Open);
    EXPECT_EQ(road.segmentAt(distanceAt(950)).edge(north()), Edge::Open);
}

INSTANTIATE_TEST_SUITE_P(Turned, MapSides, ::testing::Combine(::testing::Bool(), ::testing::Bool()));

TEST(MapArea, MayBeARelationOfSeveralWays) {
    MadeUpMap map = eastwardRoad();
    const int shore = map.way({{100, 30}, {400, 30}, {400, 300}}, "");
    map.relation({{shore, "outer"}, {map.way({{100, 30}, {100, 300}, {400, 300}}, ""), "outer"}},
                 "type=multipolygon;natural=water");
    const Track track = trackAlong(map);
    ASSERT_EQ(track.areas.size(), 1U);
    EXPECT_EQ(track.areas[0].side, Side::Left);
}

TEST(MapArea, WhoseShoreIsOutsideTheExtractDoesNotFloodItsIsland) {
    MadeUpMap map = eastwardRoad();
    map.relation({{9999, "outer"}, {map.box({-100, -200}, {1300, 200}, ""), "inner"}},
                 "type=multipolygon;natural=water");
    EXPECT_TRUE(trackAlong(map).areas.empty());
}

TEST(MapTheme, IsCityAmongBuildingsAndAutumnInTheCountry) {
    MadeUpMap map = eastwardRoad();
    EXPECT_EQ(trackAlong(map).theme, "autumn");
    for (int east = 0; east < 1200; east += 40) map.box({1.0 * east, 15}, {east + 35.0, 40}, "building=yes");
    EXPECT_EQ(trackAlong(map).theme, "city");
}

}  // namespace
}  // namespace hairpin::testing
