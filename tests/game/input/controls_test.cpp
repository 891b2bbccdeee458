#include "game/input/controls.hpp"

#include <gtest/gtest.h>

#include "tests/support/events.hpp"

namespace hairpin::input {
namespace {

using namespace hairpin::testing;

const Bindings kDefaults;

TEST(Controls, ArrowsAndLettersBothDrive) {
    for (const auto& [throttle, left] : {std::pair(Key::Up, Key::Left), std::pair(Key::W, Key::A)}) {
        Controls controls(kDefaults, 1);
        controls.handle({EventKind::KeyDown, throttle});
        controls.handle({EventKind::KeyDown, left});
        EXPECT_EQ(controls.take(0), sim::Input({.steer = -1, .throttle = 1}));
    }
}

TEST(Controls, ATapBetweenTwoTicksCountsOnce) {
    Controls controls(kDefaults, 1);
    controls.handle({EventKind::KeyDown, Key::Space});
    controls.handle({EventKind::KeyUp, Key::Space});
    EXPECT_TRUE(controls.take(0).boost());
    EXPECT_FALSE(controls.take(0).boost());
}

TEST(Controls, LosingFocusReleasesEverything) {
    Controls controls(kDefaults, 1);
    controls.handle({EventKind::KeyDown, Key::Up});
    controls.handle({EventKind::FocusLost});
    EXPECT_EQ(controls.take(0), sim::Input());
}

TEST(Controls, EitherShiftSlidesUnlessTheRightOneIsBound) {
    Bindings bindings;
    Controls controls(bindings, 1);
    controls.handle(keyDown(Key::RightShift));
    EXPECT_EQ(controls.take(0), sim::Input({.slide = true}));
    bindings.solo[Action::Boost][1] = Key::RightShift;
    EXPECT_EQ(controls.take(0), sim::Input({.boost = true}));
}

TEST(Controls, AnUnknownKeyWorksNoEmptyPlace) {
    Controls controls(kDefaults, 1);
    EXPECT_EQ(controls.pressed(keyDown(Key::Unknown)), std::nullopt);
    controls.handle(keyDown(Key::Unknown));
    EXPECT_EQ(controls.take(0), sim::Input());
}

TEST(Controls, AStickSteersByDegreesPastItsDeadZone) {
    Controls controls(kDefaults, 1);
    const auto steerAt = [&](float value) {
        controls.handle(stickAt(Axis::X, value, 3));
        return controls.take(0).steer();
    };
    EXPECT_EQ(steerAt(0.12F), 0);
    EXPECT_NEAR(steerAt(0.55F), 0.4, 0.05);
    EXPECT_NEAR(steerAt(-0.55F), -0.4, 0.05);
    EXPECT_EQ(steerAt(0.97F), 1);
}

TEST(Controls, ATriggerUsesItsWholeTravelButAStickInItsPlaceRestsAtNothing) {
    Controls controls(kDefaults, 1);
    controls.handle(triggerAt(Axis::R, 0));
    EXPECT_NEAR(controls.take(0).throttle(), 0.5, 0.05);
    controls.handle(triggerAt(Axis::R, -1));
    EXPECT_EQ(controls.take(0).throttle(), 0);
    controls.handle(stickAt(Axis::R, 0));
    EXPECT_EQ(controls.take(0).throttle(), 0);
}

TEST(Controls, EachSeatHasItsOwnKeysAndPad) {
    Controls controls(kDefaults, 2);
    for (const Event& event : {keyDown(Key::W), keyDown(Key::Left), keyDown(Key::K), buttonDown(kPadY, 1),
                               buttonUp(kPadY, 1), buttonDown(kPadX, 2)}) {
        controls.handle(event);
    }
    EXPECT_EQ(controls.take(0), sim::Input({.throttle = 1}));
    EXPECT_EQ(controls.take(1), sim::Input({.steer = -1, .boost = true}));
    EXPECT_EQ(controls.take(1), sim::Input({.steer = -1}));
}

TEST(Controls, UnpluggingReleasesOnlyThatPad) {
    Controls controls(kDefaults, 1);
    controls.handle(buttonDown(kPadLeftBumper, 1));
    controls.handle(buttonDown(kPadA, 0));
    EXPECT_TRUE(controls.held(Action::Rewind));
    controls.handle({.kind = EventKind::PadDisconnected, .pad = 1});
    EXPECT_FALSE(controls.held(Action::Rewind));
    EXPECT_TRUE(controls.held(Action::Throttle));
}

TEST(Controls, AnAxisPressesOnceAsItPassesTheMiddle) {
    Controls controls(kDefaults, 1);
    EXPECT_EQ(controls.pressed(buttonDown(kPadStart)), Action::Pause);
    EXPECT_EQ(controls.pressed(stickAt(Axis::V, -0.3F)), std::nullopt);
    EXPECT_EQ(controls.pressed(stickAt(Axis::V, -0.8F)), Action::Radio);
    controls.handle(stickAt(Axis::V, -0.8F));
    EXPECT_EQ(controls.pressed(stickAt(Axis::V, -1)), std::nullopt);
}

TEST(Controls, ASeatsKeyDoesNotAlsoRestartTheRace) {
    Bindings bindings;
    bindings.split[2][Action::Boost][0] = Key::R;
    EXPECT_EQ(Controls(bindings, 2).pressed(keyDown(Key::R)), Action::Restart);
    EXPECT_EQ(Controls(bindings, 3).pressed(keyDown(Key::R)), Action::Boost);
    EXPECT_EQ(bindings.describe(Action::Restart, 0, 3), "(none)");
}

}  // namespace
}  // namespace hairpin::input
