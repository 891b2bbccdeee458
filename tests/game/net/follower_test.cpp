#include "game/net/follower.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace hairpin::net {
namespace {

constexpr double kFrame = 1.0 / 120;

Motion ahead(double distance, double speed) {
    return {{0, distance}, {0, speed}};
}

double distanceAt(Follower& follower, double time, Smoothing method = Smoothing::Hermite) {
    return follower.follow(time, method).place.y;
}

TEST(Follower, HermiteIsExactUnderSteadyAccelerationAndLinearIsNot) {
    Follower follower;
    follower.add(0, ahead(0, 10));
    follower.add(0.5, ahead(7, 18));
    EXPECT_NEAR(distanceAt(follower, 0.25), 3, 1e-9);
    EXPECT_NEAR(distanceAt(follower, 0.25, Smoothing::Linear), 3.5, 1e-9);
}

TEST(Follower, TakesSamplesInAnyOrderAndIgnoresASecondForTheSameTime) {
    Follower follower;
    for (const double time : {0.2, 0.0, 0.1}) follower.add(time, ahead(50 * time, 50));
    follower.add(0.1, ahead(9, 0));
    for (const double time : {0.05, 0.1, 0.15}) EXPECT_NEAR(distanceAt(follower, time), 50 * time, 1e-9);
}

TEST(Follower, ADeadStopIsNotOvershot) {
    Follower follower;
    follower.add(0, {{0, 0}, {9, 80}});
    follower.add(0.1, {{0.1, 0.5}, {}});
    follower.add(0.2, {{0.1, 0.5}, {}});
    for (int frame = 0; frame < 60; ++frame) {
        const road::Vec2 place = follower.follow(frame * kFrame, Smoothing::Hermite).place;
        EXPECT_LE(place.x, 0.1 + 1e-12);
        EXPECT_LE(place.y, 0.5 + 1e-12);
    }
    EXPECT_NEAR(distanceAt(follower, 1), 0.5, 1e-12);
}

TEST(Follower, DeadReckoningIsBounded) {
    Follower follower;
    follower.add(0, ahead(0, 40));
    EXPECT_DOUBLE_EQ(distanceAt(follower, 0.2, Smoothing::Linear), 0);
    EXPECT_DOUBLE_EQ(distanceAt(follower, 0.2), 8);
    EXPECT_DOUBLE_EQ(distanceAt(follower, 1), 15);
    EXPECT_DOUBLE_EQ(distanceAt(follower, 100), 15);
}

TEST(Follower, RejoinsTheTruthWithoutSnappingOrSlidingBack) {
    // Unheard for a quarter of a second, the car has slowed from 60 m/s to 20.
    for (const Smoothing method : {Smoothing::Hermite, Smoothing::DeadReckoning}) {
        Follower follower;
        follower.add(0, ahead(0, 60));
        double last = 0;
        double shortestStep = 0;
        double longestStep = 0;
        for (int frame = 1; frame <= 240; ++frame) {
            const double time = frame * kFrame;
            if (frame >= 30 && frame % 6 == 0) follower.add(time + 0.05, ahead(3 + 20 * (time + 0.05), 20));
            const double distance = distanceAt(follower, time, method);
            shortestStep = std::min(shortestStep, distance - last);
            longestStep = std::max(longestStep, distance - last);
            last = distance;
        }
        EXPECT_EQ(shortestStep < 0, method == Smoothing::DeadReckoning);
        EXPECT_LE(longestStep, 60 * kFrame + 1e-9);
        EXPECT_NEAR(last, 43, 1e-6);
    }
}

TEST(Follower, TrafficThatIsMovedOnAheadDoesNotSweepPastThePlayer) {
    Follower follower;
    follower.add(0, ahead(0, 30));
    distanceAt(follower, 0);
    follower.add(0.05, ahead(3000, 30));
    EXPECT_DOUBLE_EQ(distanceAt(follower, 0.025), 3000);
}

}  // namespace
}  // namespace hairpin::net
