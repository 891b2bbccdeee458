#include <gtest/gtest.h>

#include "tests/game/sim/test_race.hpp"

namespace hairpin::sim {
namespace {

TEST(Traffic, KeepsToLanesAndNeverOverlaps) {
    TestRace test(testing::randomLoop(2), 1, 9, 30);
    ASSERT_EQ(test.race.trafficCount, 30);
    for (int second = 0; second < 90; ++second) {
        test.run(1, {});
        for (const TrafficVehicle& vehicle : test.race.traffic()) {
            ASSERT_NEAR(std::remainder(vehicle.offset, 4), 0, 1e-9);
            for (const TrafficVehicle& other : test.race.traffic()) {
                if (&other == &vehicle || std::abs(other.offset - vehicle.offset) > 1) continue;
                ASSERT_GT(std::abs(test.road.gap(vehicle.distance, other.distance)),
                          vehicle.halfLength + other.halfLength);
            }
        }
    }
}

road::Track twoWay(road::Track track) {
    track.width = 16;
    track.lanes = 4;
    track.oncoming = 2;
    return track;
}

/// One saloon just ahead of the car and a little to its right.
TestRace meeting(double carSpeed, double vehicleSpeed, TrafficKind kind = TrafficKind::Saloon) {
    TestRace test(twoWay(testing::straightTrack(40)), 1, 1, 1);
    test.race.trafficSlots[0] = {{.distance = 108, .offset = vehicleSpeed < 0 ? -2.0 : 2.0, .speed = vehicleSpeed},
                                 kind,
                                 vehicleSpeed < 0 ? 0.2 : 0.3,
                                 vehicleSpeed,
                                 vehicleSpeed};
    test.place(0, 100, test.race.trafficSlots[0].offset - 0.5, carSpeed);
    return test;
}

TEST(Traffic, IsShovedByItsWeightAndThenFindsItsLaneAgain) {
    const auto shove = [](TrafficKind kind) {
        TestRace test = meeting(70, 35, kind);
        test.run(0.6, {});
        const TrafficVehicle hit = test.race.trafficSlots[0];
        EXPECT_EQ(test.count(EventKind::Bump), 1);
        test.place(0, 100, -6, 0);
        test.run(5, {});
        EXPECT_EQ(test.race.trafficSlots[0].offset, 2);
        return hit.offset - 2;
    };
    EXPECT_GT(shove(TrafficKind::Saloon), 2.5);
    EXPECT_LT(shove(TrafficKind::Lorry), 1);
}

TEST(Traffic, MetHeadOnTumblesAFastCarAndTrapsNoSlowOne) {
    for (const double speed : {0, 10, 80}) {
        SCOPED_TRACE(speed);
        TestRace test = meeting(speed, -24);
        test.run(0.3, {.throttle = 1});
        EXPECT_EQ(test.car().tumbling, speed == 80);
        for (int tick = 0; tick < ticksIn(3); ++tick) {
            const double before = test.car().distance;
            test.run(0, {.throttle = 1});
            ASSERT_GE(test.car().distance, before);
        }
        EXPECT_GT(test.car().speed, 15);
    }
}

TEST(Traffic, ComesTheOtherWayOnlyInTheLanesThatTheTrackGivesIt) {
    for (const bool asked : {false, true}) {
        road::Track track = twoWay(testing::randomLoop(2));
        track.oncoming = asked ? 2 : 0;
        TestRace test(track, 1, 99, 30);
        int oncoming = 0;
        for (int second = 0; second < 120; ++second) {
            test.place(0, 60.0 * second, 13, 0);
            test.run(1, {});
            for (const TrafficVehicle& vehicle : test.race.traffic()) {
                oncoming += vehicle.oncoming() ? 1 : 0;
                ASSERT_TRUE(!asked || vehicle.oncoming() == (vehicle.offset < 0));
            }
        }
        EXPECT_EQ(oncoming > 120, asked);
        EXPECT_EQ(oncoming == 0, !asked);
    }
}

TEST(Traffic, StaysAsThickOnALongRoadAndNeverAppearsInView) {
    TestRace test(testing::straightTrack(300), 1, 1, 30);
    for (int second = 0; second < 200; ++second) {
        const Race before = test.race;
        test.place(0, 80.0 * second, 13, 0);
        test.run(1, {});
        int inView = 0;
        for (int i = 0; i < test.race.trafficCount; ++i) {
            const double gap = test.race.trafficSlots[i].distance - test.car().distance;
            inView += gap > 0 && gap < 600 ? 1 : 0;
            ASSERT_TRUE(test.race.trafficSlots[i].distance < before.trafficSlots[i].distance + 50 || gap > 1000);
        }
        ASSERT_GE(inView, 8) << second;
    }
}

}  // namespace
}  // namespace hairpin::sim
