#include "road/import/ways/find_circuit.hpp"

#include <gtest/gtest.h>

#include <set>

namespace hairpin::road {
namespace {

/// Through places in units of about 11 m.
Way wayThrough(std::vector<Vec2> places, int oneWay = 0) {
    for (Vec2& place : places) place = place / 10'000;
    return {places, oneWay};
}

std::set<std::size_t> waysOfLap(std::vector<Way> ways) {
    std::set<std::size_t> used;
    for (const WayStep& step : findCircuit(ways)) used.insert(step.way);
    return used;
}

TEST(FindCircuit, TakesTheLongestLapThatKeepsToTheSigns) {
    std::vector ways{wayThrough({{40, 0}, {0, 0}, {0, 20}, {40, 20}}, 1), wayThrough({{40, 20}, {40, 0}}),
                     wayThrough({{40, 20}, {60, 10}, {40, 0}}), wayThrough({{0, 0}, {-90, 0}})};
    EXPECT_EQ(waysOfLap(ways), (std::set<std::size_t>{0, 2}));
    ways[2].oneWay = -1;
    EXPECT_EQ(waysOfLap(ways), (std::set<std::size_t>{0, 1}));
}

TEST(FindCircuit, CrossesASmallGapButDoesNotJoinARoadsTwoEdges) {
    EXPECT_EQ(waysOfLap({wayThrough({{0, 0}, {20, 0}, {20, 20}}), wayThrough({{19, 20}, {0, 20}, {0, 0}})}).size(), 3U);
    EXPECT_TRUE(waysOfLap({wayThrough({{0, 0}, {90, 0}}), wayThrough({{0, 1}, {90, 1}})}).empty());
}

TEST(FindCircuit, CountsADoubledWayOnceAndGoesInItsOrder) {
    const Way ring = wayThrough({{0, 0}, {20, 0}, {20, 20}, {0, 20}, {0, 0}});
    std::vector ways{ring, ring};
    const std::vector<WayStep> steps = findCircuit(ways);
    ASSERT_EQ(steps.size(), 4U);
    for (const WayStep& step : steps) EXPECT_EQ(step.to, step.from + 1);
}

TEST(SideTrack, IsKnownByWholeWords) {
    for (const char* name : {"Pit Lane", "pit_lane", "Boxengasse", "Kart Track", "Pista de Karting", "Service Road"})
        EXPECT_TRUE(isSideTrack(name)) << name;
    for (const char* name : {"", "Pit Straight", "Jakarta", "Karte 1", "Service Park to SS1", "Hospital Lane"})
        EXPECT_FALSE(isSideTrack(name)) << name;
}

}  // namespace
}  // namespace hairpin::road
