#include <gtest/gtest.h>

#include "road/math/random.hpp"
#include "tests/game/sim/test_race.hpp"

namespace hairpin::sim {
namespace {

using road::ItemKind;

constexpr Input::Controls kFlatOut{.throttle = 1};

/// A wide straight with one item 200 m along, and the cars 50 m before it.
TestRace comingTo(ItemKind kind, double speed = 80, int cars = 1) {
    road::Track track = testing::trackOfBends({{.hold = 2000}});
    track.width = 40;
    track.items = {{.range = {0.1, 0.1}, .kind = kind, .offset = 0}};
    TestRace test(track, cars);
    for (int car = 0; car < cars; ++car) test.place(car, 150 - 60.0 * car, 0, speed);
    return test;
}

double airOverCrest(double speed) {
    TestRace test(
        testing::trackOfBends({{.hold = 300}, {.hold = 120, .rise = 12}, {.hold = 120, .rise = -12}, {.hold = 600}}));
    test.car().handling.topSpeed = speed;
    test.place(0, 250, 0, speed);
    test.run(500 / speed, kFlatOut);
    EXPECT_EQ(test.car().height, 0);
    return test.car().airTicks * kTickSeconds;
}

TEST(Air, ASharpCrestLaunchesOnlyAFastCar) {
    EXPECT_EQ(airOverCrest(40), 0);
    EXPECT_GT(airOverCrest(80), 1);
}

TEST(Air, TheNoiseInASurveyLaunchesNothing) {
    TestRace test(testing::straightTrack(30));
    road::Random random(1);
    for (road::Segment& segment : test.road.segments) segment.height = random.between(-0.05, 0.05);
    test.place(0, 20, 0, 80);
    test.run(30, kFlatOut);
    EXPECT_EQ(test.car().airTicks, 0);
}

TEST(Air, ARampLaunchesACarOnItAndNotOneBesideIt) {
    for (const double offset : {0, 5}) {
        TestRace test = comingTo(ItemKind::Ramp);
        test.car().offset = offset;
        test.run(3, kFlatOut);
        EXPECT_NEAR(test.car().airTicks * kTickSeconds, offset == 0 ? 1.4 : 0, 0.1);
    }
}

TEST(Air, GivesLittleSteeringAndLittleBraking) {
    TestRace test = comingTo(ItemKind::Ramp);
    test.run(0.8, kFlatOut);
    ASSERT_TRUE(test.car().airborne());
    test.run(1, {.steer = 1, .brake = 1});
    EXPECT_NEAR(test.car().offset, 2.8, 0.5);
    EXPECT_NEAR(test.car().speed, 65, 3);
}

TEST(Air, AStraightLandingIsRewardedAndACrookedOneCostsSpeed) {
    const auto landed = [](Input::Controls inFlight) {
        TestRace test = comingTo(ItemKind::Ramp);
        test.run(0.8, kFlatOut);
        while (test.car().airborne()) test.run(0, inFlight);
        EXPECT_EQ(test.count(EventKind::Landing), 1);
        return test.car();
    };
    const Car straight = landed(kFlatOut);
    const Car steering = landed({.steer = 1, .throttle = 1});
    const Car sliding = landed({.steer = 1, .throttle = 1, .slide = true});
    EXPECT_GT(straight.kickTicks, 0);
    EXPECT_GT(straight.boostCharge, 1.15);
    EXPECT_EQ(steering.kickTicks, 0);
    EXPECT_LT(steering.speed, straight.speed - 1);
    EXPECT_LT(sliding.speed, straight.speed - 8);
}

TEST(Air, AJumpClearsACar) {
    TestRace test = comingTo(ItemKind::Ramp, 80, 2);
    test.place(1, 250, 0, 0);
    test.run(3, kFlatOut);
    EXPECT_EQ(test.car().collisions, 0);
}

TEST(Items, APadBoostsWithoutTakingACharge) {
    TestRace test = comingTo(ItemKind::BoostPad);
    test.run(1.5, kFlatOut);
    EXPECT_GT(test.car().speed, 92);
    EXPECT_EQ(test.car().boostCharge, 1);
    EXPECT_EQ(test.count(EventKind::Item), 1);
}

TEST(Items, OilTakesTheSteeringForAMoment) {
    TestRace test = comingTo(ItemKind::Oil);
    test.run(0.6, kFlatOut);
    test.run(0.6, {.steer = 1, .throttle = 1});
    EXPECT_LT(test.car().sidewaysSpeed, 5);
    test.run(0.5, {.steer = 1, .throttle = 1});
    EXPECT_EQ(test.car().sidewaysSpeed, 12);
}

TEST(Items, APuddleSlowsACarOnce) {
    TestRace test = comingTo(ItemKind::Puddle);
    test.run(0.75, kFlatOut);
    EXPECT_NEAR(test.car().speed, 70.5, 1);
    EXPECT_EQ(test.count(EventKind::Item), 1);
}

TEST(Items, ConesSlowOnlyTheFirstCarUntilTheyStandAgain) {
    TestRace test = comingTo(ItemKind::Cones, 80, 2);
    test.run(2, kFlatOut, kFlatOut);
    EXPECT_EQ(test.count(EventKind::Item, 0), 1);
    EXPECT_EQ(test.count(EventKind::Item, 1), 0);
    EXPECT_LT(test.car().speed, 79);
    test.run(15, {.brake = 1}, {.brake = 1});
    test.place(1, 150, 0, 80);
    test.run(1, {}, kFlatOut);
    EXPECT_EQ(test.count(EventKind::Item, 1), 1);
}

TEST(Items, EachCarTakesATokenOnceALapHoweverItWeaves) {
    road::Track track = testing::randomLoop(1);
    track.items = {{.kind = ItemKind::Token, .offset = 0}};
    TestRace test(track, 2, 9);
    for (int lap = 1; lap <= 2; ++lap) {
        for (const int car : {0, 1}) {
            test.place(1 - car, 300, 0, 0);
            for (int step = -6; step < 6; ++step) {
                test.place(car, lap * test.road.length() + 0.5 * step - 0.25, step % 2 == 0 ? 0 : 4, 60);
                test.run(0, kFlatOut, kFlatOut);
            }
            EXPECT_EQ(test.car(car).tokens, lap);
        }
    }
}

}  // namespace
}  // namespace hairpin::sim
