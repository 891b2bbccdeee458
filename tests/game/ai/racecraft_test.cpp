#include <gtest/gtest.h>

#include "game/ai/assists.hpp"
#include "game/ai/car_control.hpp"
#include "game/sim/movement.hpp"
#include "tests/game/sim/test_race.hpp"

namespace hairpin::ai {
namespace {

using sim::TestRace;

/// The first car is a rival; the others hold their throttles down.
void driveFirst(TestRace& test, double seconds, const Skill& skill = {}) {
    const RacingPlan plan(test.road, test.car().handling, true);
    for (int tick = 0; tick < sim::ticksIn(seconds); ++tick) {
        const sim::Neighbours neighbours(test.race, test.road);
        test.run(0, driveRival({test.race, test.road, neighbours, plan, 0}, skill).controls(), {.throttle = 1});
    }
}

/// Long after the start, with the first car at 100 m and the second wherever it is told.
TestRace duel(double speed, double otherDistance, double otherOffset, double otherSpeed) {
    TestRace test(testing::straightTrack(30), 2);
    test.race.tick = sim::ticksIn(60);
    test.place(0, 100, 0, speed);
    test.place(1, otherDistance, otherOffset, otherSpeed);
    test.car(1).handling.topSpeed = otherSpeed;
    return test;
}

TEST(Racecraft, PassesASlowCarWithoutTouchingOrBraking) {
    TestRace test = duel(80, 220, 0, 30);
    driveFirst(test, 4);
    EXPECT_GT(test.car().distance, 415);
    EXPECT_EQ(test.car().collisions, 0);
}

TEST(Racecraft, CoversAChallengerIfItDefends) {
    for (const bool defends : {false, true}) {
        TestRace test = duel(70, 80, 3, 76);
        driveFirst(test, 1, {.straights = 0.875, .boosts = false, .defends = defends});
        EXPECT_EQ(test.car().offset > 1, defends);
    }
}

TEST(Racecraft, RejoinsFromAStandstillOnTheGrass) {
    TestRace test = duel(0, 2000, 0, 30);
    test.car().offset = 11;
    driveFirst(test, 6);
    EXPECT_EQ(test.car().offRoad, 0);
    EXPECT_GT(test.car().speed, 40);
}

TEST(Racecraft, KeepsItsBoostAwayFromTheGrid) {
    TestRace test(testing::straightTrack(30), 2);
    driveFirst(test, 5);
    EXPECT_EQ(test.count(sim::EventKind::Boost), 0);
    driveFirst(test, 3);
    EXPECT_EQ(test.count(sim::EventKind::Boost), 1);
}

TEST(Techniques, SlideAndBoostEachGainGround) {
    const auto distanceWith = [](const Skill& skill) {
        TestRace test(testing::randomLoop(1), 1, 9);
        driveFirst(test, 90, skill);
        return test.car().distance;
    };
    const double sliding = distanceWith({.boosts = false});
    EXPECT_GT(sliding, 1.02 * distanceWith({.slides = false, .boosts = false}));
    EXPECT_GT(distanceWith({}), 1.01 * sliding);
}

TEST(Assists, BrakeLessForABendThatWillBeSlid) {
    TestRace test(sim::steadyBend(50));
    const RacingPlan plan(test.road, test.car().handling, false);
    test.place(0, 500, 0, plan.speedAt(500) + 3);
    const sim::Input turning({.steer = 1});
    EXPECT_EQ(assist(turning, {true, false, true}, test.car(), test.road, plan, true).brake(), 1);
    EXPECT_EQ(assist(turning, {true, true, true}, test.car(), test.road, plan, true),
              sim::Input({.steer = 1, .throttle = 1, .slide = true}));
    EXPECT_EQ(assist(turning, {}, test.car(), test.road, plan, true), turning);
}

}  // namespace
}  // namespace hairpin::ai
