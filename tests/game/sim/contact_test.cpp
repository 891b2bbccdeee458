#include <gtest/gtest.h>

#include "game/sim/collisions.hpp"
#include "road/math/random.hpp"
#include "tests/game/sim/test_race.hpp"

namespace hairpin::sim {
namespace {

TEST(Props, AHitFitsItsSpeedAndTheCarIsRacingAgainWithinTwoAndAHalfSeconds) {
    for (const double speed : {25, 50, 90}) {
        SCOPED_TRACE(speed);
        TestRace test(testing::straightTrack(10));
        test.road.props = {{.distance = 103, .offset = 8, .radius = 0.25}};
        test.place(0, 100, 8, speed);
        test.run(0.05, {.throttle = 1});
        EXPECT_EQ(test.count(EventKind::Crash), speed > 25 ? 1 : 0);
        EXPECT_EQ(test.car().tumbling, speed > 50);
        test.run(2.4, {.throttle = 1});
        EXPECT_EQ(test.car().spinTicks, 0);
        EXPECT_GT(test.car().speed, 12);
        EXPECT_EQ(test.car().offRoad, 0);
        EXPECT_EQ(test.car().collisions, 1);
    }
}

TEST(Props, ASlowHitStopsTheCarButNeverTrapsIt) {
    TestRace test(testing::straightTrack(10));
    test.road.props = {{.distance = 110, .offset = 10, .radius = 1.5}};
    test.place(0, 100, 10.5, 20);
    test.run(0.5, {.throttle = 1});
    EXPECT_EQ(test.count(EventKind::Bump), 1);
    EXPECT_LT(test.car().distance, 110);
    test.run(3, {.throttle = 1});
    EXPECT_GT(test.car().distance, 120);
}

TEST(Props, AreSolidAcrossTheSeamOfALoop) {
    TestRace test(testing::randomLoop(1), 1, 5);
    test.road.props = {{.distance = 0.2, .offset = 0, .radius = 1}};
    test.place(0, 2 * test.road.length() - 5, 0, 20);
    test.run(0.2, {.throttle = 1});
    EXPECT_EQ(test.count(EventKind::Bump), 1);
    EXPECT_LT(test.car().distance, 2 * test.road.length());
}

TEST(Walls, HoldTheCarAndCostSpeed) {
    road::Track track = testing::straightTrack(10);
    track.sections.push_back({.range = {0, 10}, .right = road::Edge::Barrier});
    TestRace test(track);
    test.place(0, 10, 0, 80);
    test.run(2, {.steer = 1, .throttle = 1});
    EXPECT_DOUBLE_EQ(test.car().offset + test.car().halfWidth, 6 + road::kWallGap);
    EXPECT_EQ(test.car().scrapeSide, 1);
    EXPECT_LT(test.car().speed, 40);
    EXPECT_EQ(test.car().collisions, 1);
}

TEST(Contacts, NoSpeedPassesThroughAStandingCar) {
    road::Random random(1);
    for (int trial = 0; trial < 60; ++trial) {
        TestRace test(testing::straightTrack(3), 2);
        test.place(0, 100 + random.unit(), random.between(-1.4, 1.4), random.between(20, 110));
        test.place(1, 115, 0, 0);
        test.run(1, {.throttle = 1});
        EXPECT_GE(test.car(0).collisions, 1) << trial;
    }
}

TEST(Contacts, RunningIntoACarCostsSpeedOnceAndNeverThrowsItBack) {
    TestRace test(testing::straightTrack(20), 2);
    test.car(1).handling.topSpeed = 50;
    test.place(0, 100, 0, 78);
    test.place(1, 112, 0, 50);
    for (int tick = 0; tick < ticksIn(4); ++tick) {
        const double before = test.car().distance;
        test.run(0, {.throttle = 1}, {.throttle = 1});
        ASSERT_GT(test.car().distance, before);
        ASSERT_GE(test.car().speed, 45);
        ASSERT_GE(test.car(1).distance - test.car().distance, 4.39);
    }
    EXPECT_EQ(test.count(EventKind::Crash), 0);
    EXPECT_LE(test.car().collisions, 2);
}

TEST(Contacts, ARecentTouchDoesNotHideANewHit) {
    TestRace test(testing::straightTrack(20), 3);
    test.place(0, 100, -2.05, 70);
    test.place(1, 100.5, 0, 70);
    test.place(2, 900, 0, 0);
    test.run(0.1, {.steer = 1, .throttle = 1}, {.throttle = 1});
    ASSERT_EQ(test.car().collisions, 1);
    for (const int hits : {2, 3}) {
        test.place(1, 500, 0, 0);
        test.car().speed = 70;
        test.place(2, test.car().distance + 5, test.car().offset, 45);
        test.run(0.1, {.throttle = 1}, {.throttle = 1});
        EXPECT_EQ(test.car().collisions, hits);
        EXPECT_LT(test.car().speed, test.car(2).speed - 2);
    }
}

TEST(Neighbours, VisitsJustThoseInRangeAcrossTheSeamToo) {
    road::Random random(1);
    TestRace test(testing::randomLoop(1), kMaxCars);
    for (Car& car : test.race.cars()) car.distance = random.between(-90, 90) + random.below(3) * test.road.length();
    const Neighbours all(test.race, test.road);
    for (int index = 0; index < kMaxCars; ++index) {
        std::array<int, kMaxCars> visits{};
        all.forEachNear(index, 20, 50, [&](int other, double /*gap*/) { ++visits[other]; });
        for (int other = 0; other < kMaxCars; ++other) {
            const double gap = test.road.gap(test.car(index).distance, test.car(other).distance);
            EXPECT_EQ(visits[other], other != index && gap >= -20 && gap <= 50 ? 1 : 0);
        }
    }
}

TEST(Contacts, CarsSideBySideArePushedApart) {
    TestRace test(testing::straightTrack(20), 2);
    test.place(0, 100, -2.5, 60);
    test.place(1, 101, 0, 60);
    test.run(0.4, {.steer = 1, .throttle = 1}, {.throttle = 1});
    EXPECT_GT(test.car(1).offset, 0.5);
    EXPECT_GE(test.car(1).offset - test.car(0).offset, 1.99);
    EXPECT_GT(test.car(0).speed, 58);
}

TEST(Slipstream, IsFasterThanTopSpeedOnlyInLine) {
    const auto followerAfter = [](double offset) {
        TestRace test(testing::straightTrack(20), 2);
        test.place(0, 100, offset, 80);
        test.place(1, 135, 0, 80);
        test.run(2.5, {.throttle = 1}, {.throttle = 1});
        return test.car();
    };
    EXPECT_GT(followerAfter(0).speed, 83);
    EXPECT_GT(followerAfter(0).boostCharge, 1.3);
    EXPECT_EQ(followerAfter(4).speed, 80);
}

}  // namespace
}  // namespace hairpin::sim
