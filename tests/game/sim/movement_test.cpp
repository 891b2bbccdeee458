#include "game/sim/movement.hpp"

#include <gtest/gtest.h>

#include "tests/game/sim/test_race.hpp"

namespace hairpin::sim {
namespace {

constexpr Input::Controls kFullThrottle{.throttle = 1};

double driftIn(double radius, double bank, double speed) {
    TestRace test(testing::trackOfBends({{.hold = 3000, .radius = radius, .bank = bank}}));
    test.place(0, 100, 0, speed);
    test.run(0, kFullThrottle);
    return test.car().sidewaysSpeed;
}

TEST(Input, KeepsEachControl) {
    const Input input({.steer = -1, .throttle = 0.4, .brake = 1, .slide = true});
    EXPECT_EQ(input.steer(), -1);
    EXPECT_NEAR(input.throttle(), 0.4, 0.04);
    EXPECT_EQ(input.brake(), 1);
    EXPECT_TRUE(input.slide());
    EXPECT_FALSE(input.boost());
    EXPECT_EQ(Input(input.controls()), input);
}

TEST(Movement, CoversArcLengthHoweverTheWaypointsAreSpaced) {
    TestRace test(testing::trackThrough({{0, 0}, {0, 1}, {0, 4}, {0, 1500}, {0, 1503}, {0, 3000}}, false));
    test.place(0, 0, 0, 80);
    for (int second = 1; second < 30; ++second) {
        test.run(1, kFullThrottle);
        ASSERT_NEAR(test.road.positionAt(test.car().distance).y, 80 * second, 0.01);
    }
}

TEST(Movement, ReachesTopSpeedAndBrakesToAStop) {
    TestRace test(testing::straightTrack(40));
    test.run(20, kFullThrottle);
    EXPECT_DOUBLE_EQ(test.car().speed, 80);
    const double from = test.car().distance;
    test.run(3, {.brake = 1});
    EXPECT_EQ(test.car().speed, 0);
    EXPECT_NEAR(test.car().distance - from, 63, 3);
}

TEST(Movement, SteeringHasWeightAndNeedsSpeed) {
    TestRace test(testing::straightTrack(10));
    test.run(1, {.steer = 1});
    EXPECT_EQ(test.car().offset, 0);
    test.place(0, 0, -5, 50);
    test.run(0.06, {.steer = 1, .throttle = 1});
    EXPECT_NEAR(test.car().sidewaysSpeed, 6, 0.5);
    test.run(0.1, {.steer = 1, .throttle = 1});
    EXPECT_DOUBLE_EQ(test.car().sidewaysSpeed, 12);
}

TEST(Movement, ABendPushesOutwardsWithTheSquareOfSpeed) {
    for (const double radius : {100.0, -100.0}) {
        EXPECT_NEAR(driftIn(radius, 0, 50), -0.2 * 50 * 50 / radius * (1 + 0.35 + 0.35 * 0.35), 1e-6);
        EXPECT_NEAR(driftIn(radius, 0, 50) / driftIn(radius, 0, 25), 4, 1e-6);
    }
}

TEST(Movement, ATightBendPullsOutOfProportionButNeverFasterThanTheCarGoes) {
    EXPECT_GT(driftIn(25, 0, 15) / driftIn(100, 0, 15), 2.5 * 4);
    EXPECT_EQ(driftIn(10, 0, 80), -80);
}

TEST(Movement, BankingHoldsTheCarInAndTheWrongCamberThrowsItOut) {
    for (const double way : {1, -1}) {
        const double flat = driftIn(80 * way, 0, 50);
        EXPECT_NEAR(driftIn(80 * way, 30 * way, 50) / flat, 0.61, 0.01);
        EXPECT_NEAR(driftIn(80 * way, -10 * way, 50) / flat, 1.19, 0.01);
    }
}

TEST(Movement, ASlopeMovesTheTopSpeed) {
    const auto topSpeedOn = [](double slope) {
        TestRace test(testing::trackThrough({{0, 0}, {0, 4000}}, false));
        for (int i = 0; i < test.road.count(); ++i) test.road.segments[i].height = slope * i;
        test.place(0, 100, 0, 80);
        test.run(20, kFullThrottle);
        return test.car().speed;
    };
    EXPECT_NEAR(topSpeedOn(0.08), 73.6, 0.01);
    EXPECT_NEAR(topSpeedOn(-0.08), 86.4, 0.01);
}

TEST(Movement, TheInsideLineIsShorter) {
    TestRace test(steadyBend(50), 2);
    test.place(0, 100, 4, 20);
    test.place(1, 100, -4, 20);
    test.run(0, {});
    EXPECT_NEAR((test.car(0).distance - 100) / (test.car(1).distance - 100), 54.0 / 46, 1e-6);
}

TEST(Movement, AClimbCostsSpeedAndADescentGivesIt) {
    const auto speedAfter = [](double rise) {
        TestRace test(testing::trackOfBends({{.hold = 600, .rise = rise}}));
        test.place(0, 200, 0, 30);
        test.run(3, kFullThrottle);
        return test.car().speed;
    };
    EXPECT_LT(speedAfter(60), speedAfter(0) - 1);
    EXPECT_GT(speedAfter(-60), speedAfter(0) + 1);
}

TEST(Movement, GrassDragsDownToAboutAThirdOfTopSpeed) {
    TestRace test(testing::straightTrack(20));
    test.place(0, 0, 10, 80);
    test.run(4, kFullThrottle);
    EXPECT_NEAR(test.car().speed, 80.0 / 3, 3);
    EXPECT_EQ(test.car().offRoadTicks, test.car().drivenTicks);
}

TEST(Movement, LooseSurfacesBrakeWorse) {
    const auto stoppingDistance = [](road::Surface surface) {
        road::Track track = testing::straightTrack(10);
        track.sections.push_back({.range = {0, 10}, .surface = surface});
        TestRace test(track);
        test.place(0, 0, 0, 60);
        test.run(6, {.brake = 1});
        return test.car().distance;
    };
    EXPECT_GT(stoppingDistance(road::Surface::Dirt), 1.2 * stoppingDistance(road::Surface::Asphalt));
    EXPECT_GT(stoppingDistance(road::Surface::Ice), 1.2 * stoppingDistance(road::Surface::Dirt));
}

TEST(Movement, ASlideHoldsABendThatSteeringCannotAndEarnsBoost) {
    const auto afterBend = [](bool slide) {
        TestRace test(steadyBend(104));
        test.place(0, 100, 3, 80);
        test.run(1.5, {.steer = 1, .throttle = 1, .slide = slide});
        return test.car();
    };
    EXPECT_GT(afterBend(true).offset, 1);
    EXPECT_LT(afterBend(false).offset, -2);
    EXPECT_GT(afterBend(true).boostCharge, 1.2);
    EXPECT_EQ(afterBend(false).boostCharge, 1);
}

TEST(Movement, SlidingDownAStraightEarnsNothing) {
    TestRace test(testing::straightTrack(20));
    test.place(0, 0, 0, 70);
    for (int swing = 0; swing < 10; ++swing) test.run(0.3, {.steer = swing % 2 - 0.5, .throttle = 1, .slide = true});
    EXPECT_EQ(test.car().boostCharge, 1);
}

TEST(Movement, ABoostTakesOneChargeAndPassesTopSpeed) {
    TestRace test(testing::straightTrack(20));
    test.place(0, 0, 0, 80);
    test.run(1.5, {.throttle = 1, .boost = true});
    EXPECT_NEAR(test.car().speed, 80 * 1.16, 0.01);
    test.run(5, {.throttle = 1, .boost = true});
    EXPECT_EQ(test.count(EventKind::Boost), 1);
    EXPECT_DOUBLE_EQ(test.car().speed, 80);
}

}  // namespace
}  // namespace hairpin::sim
