#include <gtest/gtest.h>

#include <utility>
#include "game/sim/slide.hpp"
#include "tests/game/sim/test_race.hpp"

namespace hairpin::sim {
namespace {

/// Holds the car at one speed and place in a bend that needs a slide, so that only the keys differ.
struct InBend : TestRace {
    InBend() : TestRace(steadyBend(60)) {}

    void hold(double seconds, Input::Controls keys, double offset = 0) {
        for (int tick = 0; tick < ticksIn(seconds); ++tick) {
            place(0, 100, offset, 48);
            run(0, keys);
        }
    }
    void slideFor(double seconds) {
        hold(seconds, kSliding);
        hold(0.25, kGripping);
    }

    static constexpr Input::Controls kSliding{.steer = 1, .throttle = 1, .slide = true};
    static constexpr Input::Controls kGripping{.steer = 1, .throttle = 1};
};

TEST(Slides, AreGradedAsTheyAreHeldAndKickHarderTheHigherTheGrade) {
    int lastKick = -1;
    for (const auto& [seconds, grade] : {std::pair(0.3, 0), {0.8, 1}, {1.4, 2}, {2.5, 3}}) {
        InBend test;
        test.hold(seconds, InBend::kSliding);
        EXPECT_EQ(slideGrade(test.car()), grade);
        EXPECT_EQ(test.count(EventKind::SlideGrade), grade);
        EXPECT_EQ(test.car().kickTicks, 0);
        test.hold(0.2, InBend::kGripping);
        EXPECT_EQ(test.count(EventKind::Kick), std::min(grade, 1));
        EXPECT_GT(test.car().kickTicks, std::exchange(lastKick, test.car().kickTicks));
    }
}

TEST(Slides, ChainUntilThereIsAPause) {
    InBend test;
    for (const int links : {1, 2, 3, 4, 5, 5}) {
        test.slideFor(0.8);
        EXPECT_EQ(test.car().chain, links);
    }
    test.hold(3.6, InBend::kGripping);
    test.slideFor(0.8);
    EXPECT_EQ(test.car().chain, 1);
}

TEST(Slides, AreLostWithTheirChainOnTheGrass) {
    InBend test;
    test.slideFor(0.8);
    test.hold(1.5, InBend::kSliding);
    test.hold(0.05, InBend::kSliding, -10);
    test.hold(0.3, InBend::kGripping);
    EXPECT_EQ(test.count(EventKind::Kick), 1);
    EXPECT_EQ(test.car().chain, 0);
}

TEST(Slides, ReachTheirGradeSoonerWhenFlickedFromTheBrakes) {
    for (const bool flick : {false, true}) {
        InBend test;
        test.hold(0.2, {.brake = flick ? 1.0 : 0.0});
        test.hold(0.35, InBend::kSliding);
        EXPECT_EQ(slideGrade(test.car()), flick ? 1 : 0);
    }
}

TEST(Slides, AreTrimmedAndNotEndedBySteeringAgainstThem) {
    InBend test;
    test.hold(0.8, InBend::kSliding);
    test.hold(0.4, {.steer = -1, .throttle = 1, .slide = true});
    EXPECT_EQ(test.car().slide, 1);
    EXPECT_EQ(slideGrade(test.car()), 2);
}

TEST(Kicks, PushOnlyACarWhoseThrottleIsDown) {
    const auto speedAfter = [](double throttle, int kickTicks) {
        TestRace test(testing::straightTrack(10));
        test.place(0, 0, 0, 30);
        test.car().kickTicks = kickTicks;
        test.run(0.5, {.throttle = throttle});
        return test.car().speed;
    };
    EXPECT_GT(speedAfter(1, 60), speedAfter(1, 0) + 5);
    EXPECT_NEAR(speedAfter(0, 60), speedAfter(0, 0), 0.1);
}

TEST(Launches, ComeOfAThrottlePressedAroundTheSignalAndNothingIsLostWithoutOne) {
    const auto distanceAfter = [](double pressedAt, int launches) {
        TestRace test(testing::straightTrack(10));
        test.race.startTick = ticksIn(3);
        test.run(3 + pressedAt, {});
        test.run(3 - pressedAt, {.throttle = 1});
        EXPECT_EQ(test.count(EventKind::Launch), launches) << pressedAt;
        return test.car().distance;
    };
    const double plain = distanceAfter(-2.5, 0);
    EXPECT_EQ(distanceAfter(-0.6, 0), plain);
    EXPECT_GT(distanceAfter(-0.4, 1), plain + 20);
    EXPECT_GT(distanceAfter(0.1, 1), plain + 20);
    EXPECT_LT(distanceAfter(0.3, 0), plain);
}

}  // namespace
}  // namespace hairpin::sim
