#include "road/import/projection.hpp"
#include "tests/places/importing.hpp"

namespace hairpin::testing {
namespace {

using namespace road;

/// The ring in unordered pieces, with a longer way round through the pits, and a longer kart track.
MadeUpMap racewayAmongPits() {
    MadeUpMap map;
    map.node(ringPart(9, 9).front(), "raceway=start");
    map.way(ringPart(24, 36), "highway=raceway;oneway=yes;name=Last Bend");
    map.way(ringPart(0, 12), "highway=raceway;oneway=yes;name=First Bend");
    map.way(ringPart(12, 24), "highway=raceway;oneway=yes");
    map.way({ringPart(24, 24).front(), {-40, -240}, {40, -240}, ringPart(30, 30).front()},
            "highway=raceway;name=Pit Lane");
    map.box({500, 0}, {1000, 500}, "highway=raceway;sport=karting");
    return map;
}

TEST(MapCircuit, IsTheLapAmongPitLanesAndKartTracks) {
    const Track track = importBytes(racewayAmongPits().xml()).good();
    EXPECT_TRUE(track.closed);
    EXPECT_NEAR(built(track).length(), kRingLength, 10);
    EXPECT_NEAR(built(track).curvatureAt(300), -1 / 200.0, 0.002);
    EXPECT_EQ(track.theme, "parkland");
    EXPECT_TRUE(mentions(track.credit, "© OpenStreetMap contributors"));
}

TEST(MapCircuit, BeginsAtItsStartLineAndNamesItsCorners) {
    const Track track = importBytes(racewayAmongPits().xml()).good();
    EXPECT_LT(groundDistance(track.frame.value().origin, MadeUpMap::degrees({0, 200})), 3);
    const auto last = std::ranges::find(track.names, "Last Bend", &PlaceName::text);
    ASSERT_NE(last, track.names.end());
    EXPECT_NEAR(built(track).distanceOfWaypoint(last->at), kRingLength * 15 / 36, 10);
}

TEST(MapCircuit, OfStreetsComesFromItsRelationAndIsWalled) {
    MadeUpMap map;
    const int pits =
        map.way({ringPart(24, 24).front(), {-40, -240}, {40, -240}, ringPart(30, 30).front()}, "highway=service");
    const int south = map.way(ringPart(18, 36), "highway=primary");
    map.relation({{south, ""}, {pits, "pit_lane"}, {map.way(ringPart(0, 18), "highway=residential"), ""}},
                 "type=circuit;name=Town Ring");
    const Track track = importBytes(map.xml()).good();
    EXPECT_EQ(track.name, "Town Ring");
    EXPECT_EQ(track.theme, "city");
    EXPECT_NEAR(built(track).length(), kRingLength, 10);
    EXPECT_EQ(built(track).segmentAt(400).left, Edge::Barrier);
}

TEST(MapCircuit, IsTheLongestOfSeveralUnlessAnotherIsChosen) {
    MadeUpMap map;
    map.relation({{map.box({500, 0}, {700, 200}, "highway=raceway"), ""}}, "type=circuit;name=Club");
    map.relation({{map.way(ringPart(0, 36), "highway=raceway"), ""}}, "type=circuit;name=Full");
    EXPECT_EQ(importBytes(map.xml()).good().name, "Full");
    EXPECT_TRUE(mentions(importBytes(map.xml()).messages, "--feature"));
    EXPECT_EQ(importBytes(map.xml(), {.feature = 0}).good().name, "Club");
    EXPECT_TRUE(refused(importBytes(map.xml(), {.feature = 2}), "from 0 to 1"));
}

TEST(MapCircuit, ThatIsCutByTheExtractsEdgeIsRefused) {
    MadeUpMap map;
    map.way(ringPart(0, 30), "highway=raceway");
    EXPECT_TRUE(refused(importBytes(map.xml()), "--from LAT,LON --to LAT,LON"));
}

/// A street 600 m long, and a way round to its north of 1000 m.
std::string blockOfStreets(const std::string& directTags) {
    MadeUpMap map;
    map.way({{-200, 0}, {0, 0}}, "highway=primary");
    map.way({{0, 0}, {600, 0}}, directTags);
    map.way({{600, 0}, {800, 0}}, "highway=primary");
    map.way({{0, 0}, {0, 200}, {600, 200}, {600, 0}}, "highway=primary");
    map.way({{790, 20}, {790, 90}}, "highway=service");
    map.way({{5000, 0}, {5500, 0}}, "highway=primary");
    return map.xml();
}

double metresDriven(const std::string& directTags, const std::vector<Vec2>& stops) {
    return built(importBytes(blockOfStreets(directTags), driving(stops)).good()).length();
}

TEST(MapRoute, RunsBetweenTheSpotsNearestItsEnds) {
    const TrackReading reading =
        importBytes(blockOfStreets("highway=primary;name=High Street"), driving({{-100, 30}, {700, -30}}));
    EXPECT_EQ(reading.messages, "");
    EXPECT_FALSE(reading.good().closed);
    EXPECT_EQ(reading.good().name, "High Street");
    EXPECT_NEAR(built(reading.good()).length(), 800, 3);
    EXPECT_NEAR(built(reading.good()).endPosition.x, 800, 3);
}

TEST(MapRoute, KeepsToOneWayStreetsAndOffFootpaths) {
    const std::vector<Vec2> east{{-200, 0}, {800, 0}};
    const std::vector<Vec2> west{{800, 0}, {-200, 0}};
    EXPECT_NEAR(metresDriven("highway=primary;oneway=yes", east), 1000, 3);
    EXPECT_NEAR(metresDriven("highway=primary;oneway=-1", west), 1000, 3);
    for (const char* tags : {"highway=primary;oneway=yes", "highway=primary;junction=roundabout",
                             "highway=primary;junction=circular", "highway=motorway", "highway=footway"})
        EXPECT_NEAR(metresDriven(tags, west), 1400, 70) << tags;
}

TEST(MapRoute, PassesEachViaAndClosesARoundTrip) {
    EXPECT_NEAR(metresDriven("highway=primary", {{-200, 0}, {300, 200}, {800, 0}}), 1400, 70);
    const Track lap =
        importBytes(blockOfStreets("highway=primary"), driving({{300, 0}, {600, 100}, {0, 100}, {300, 0}})).good();
    EXPECT_TRUE(lap.closed);
    EXPECT_NEAR(built(lap).length(), 1600, 70);
}

TEST(MapRoute, PassesOverANearerRoadThatLeadsNowhere) {
    EXPECT_NEAR(metresDriven("highway=primary", {{-200, 0}, {790, 30}}), 990, 3);
}

TEST(MapRoute, SaysWhenAPlaceIsMovedFar) {
    const TrackReading reading = importBytes(blockOfStreets("highway=primary"), driving({{-200, 0}, {500, -400}}));
    EXPECT_NEAR(built(reading.good()).length(), 700, 3);
    EXPECT_TRUE(mentions(reading.messages, "warning: the place 43.496"));
}

TEST(MapRoute, RefusesPlacesThatNoRoadReaches) {
    const std::string map = blockOfStreets("highway=primary");
    EXPECT_TRUE(refused(importBytes(map, driving({{0, 0}, {5200, 0}})), "km from any road"));
    EXPECT_TRUE(refused(importBytes(map, {.stops = {{7.5, 43.5}, {43.5, 7.505}}}), "the place 7.505,43.5 "));
    EXPECT_TRUE(refused(importBytes(map, driving({{100, 0}, {100, 0}})), "ends where it begins"));
    EXPECT_TRUE(refused(importBytes(map, driving({{100, 0}, {140, 0}})), "100 m"));
    EXPECT_TRUE(refused(importBytes("x,y\n0,0\n500,0\n", driving({{0, 0}, {500, 0}}), "a.csv"), "leave them out"));
}

}  // namespace
}  // namespace hairpin::testing
