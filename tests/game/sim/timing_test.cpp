#include <gtest/gtest.h>

#include "game/sim/tick_clock.hpp"
#include "road/math/random.hpp"
#include "tests/game/sim/test_race.hpp"

namespace hairpin::sim {
namespace {

TEST(Timing, IsInterpolatedWithinTheTick) {
    TestRace test(testing::straightTrack(9));
    test.place(0, 0.123, 0, 80);
    test.run(12, {.throttle = 1});
    ASSERT_TRUE(test.car().finished);
    EXPECT_NEAR(test.car().lapTime(0), (900 - 0.123) / 80, 1e-9);
    ASSERT_EQ(test.count(EventKind::Checkpoint), 2);
    EXPECT_NEAR(test.events[1].value, (300 - 0.123) / 80, 1e-9);
}

TEST(Timing, CrossingTheLineFromTheGridIsNoLap) {
    TestRace test(testing::randomLoop(4), 1, 2);
    test.run(3, {.throttle = 1});
    EXPECT_GT(test.car().distance, 0);
    EXPECT_EQ(test.car().lap, 0);
}

TEST(Timing, ALapCountsOnTheGrass) {
    TestRace test(testing::randomLoop(4), 1, 2);
    test.place(0, test.road.length() - 2, 12, 25);
    test.run(0.15, {.throttle = 1});
    EXPECT_EQ(test.car().offRoad, 1);
    EXPECT_EQ(test.count(EventKind::Lap), 1);
    EXPECT_FALSE(test.car().finished);
}

TEST(Timing, NothingMovesDuringTheCountdown) {
    TestRace test(testing::straightTrack(3));
    test.race.startTick = ticksIn(3);
    test.run(3, {.throttle = 1});
    EXPECT_EQ(test.car().speed, 0);
    EXPECT_EQ(test.count(EventKind::Countdown), 3);
    test.run(0, {.throttle = 1});
    EXPECT_EQ(test.count(EventKind::Go), 1);
    EXPECT_GT(test.car().speed, 0);
}

TEST(Timing, APhotoFinishGoesToTheEarlierWithinTheTick) {
    TestRace test(testing::straightTrack(3), 2);
    test.place(0, 299.5, -3, 80);
    test.place(1, 299.9, 3, 20);
    test.run(0, {.throttle = 1}, {.throttle = 1});
    ASSERT_TRUE(test.car(0).finished && test.car(1).finished);
    EXPECT_GT(test.car(0).distance, test.car(1).distance);
    EXPECT_EQ(test.car(1).position, 1);
}

/// Plays 20 seconds of random keys, with as many ticks in each frame as the clock says.
std::uint64_t hashAtFrameRate(double framesPerSecond, std::uint64_t seed) {
    const road::Road road = testing::built(testing::randomLoop(seed));
    Race race = startRace(road, {{Handling{}}, 3, 10, seed});
    road::Random keys(seed);
    TickClock clock;
    Input input;
    while (race.tick < ticksIn(20)) {
        for (int due = clock.advance(1 / framesPerSecond); due > 0 && race.tick < ticksIn(20); --due) {
            if (keys.chance(0.05))
                input = Input({.steer = keys.below(3) - 1.0, .throttle = 1, .slide = keys.chance(0.3)});
            step(race, road, {&input, 1});
        }
    }
    return stateHash(race);
}

TEST(Determinism, TheSameInputsGiveTheSameStateAtAnyFrameRate) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        EXPECT_EQ(hashAtFrameRate(30, seed), hashAtFrameRate(60, seed));
        EXPECT_EQ(hashAtFrameRate(240, seed), hashAtFrameRate(60, seed));
        EXPECT_NE(hashAtFrameRate(60, seed + 1), hashAtFrameRate(60, seed));
    }
}

TEST(TickClock, GivesTheSameTicksInASecondAtAnyFrameRate) {
    for (const int rate : {30, 60, 144, 240}) {
        TickClock clock;
        int ticks = 0;
        for (int frame = 0; frame < 10 * rate; ++frame) ticks += clock.advance(1.0 / rate);
        EXPECT_NEAR(ticks + clock.blend(), 1200, 1e-6);
    }
}

TEST(MoveToRoad, TheCarStaysOnItsSpotWhenTheRoadBehindItChanges) {
    const std::vector<road::Vec2> points{{0, 0},     {0, 300}, {150, 500},  {400, 500},
                                         {600, 300}, {600, 0}, {450, -200}, {150, -200}};
    std::vector<road::Vec2> moved = points;
    moved[1].x = -250;
    std::vector<road::Vec2> inserted = points;
    inserted.insert(inserted.begin() + 1, {-200, 150});
    for (const auto& edited : {moved, inserted}) {
        TestRace test(testing::trackThrough(points), 1, 3);
        const double inLap = test.road.distanceOfWaypoint(5.4);
        test.place(0, test.road.length() + inLap, 2, 55);
        test.car().lap = 1;
        const road::Road road = testing::built(testing::trackThrough(edited));
        moveToRoad(test.race, test.road, road);
        EXPECT_LT(length(road.positionAt(test.car().distance) - test.road.positionAt(inLap)), 0.05);
        EXPECT_EQ(std::floor(test.car().distance / road.length()), 1);
        EXPECT_EQ(test.car().speed, 55);
        EXPECT_EQ(test.car().offset, 2);
    }
}

}  // namespace
}  // namespace hairpin::sim
