#include "game/input/pad_tracker.hpp"

#include <gtest/gtest.h>

#include "game/input/modifiers.hpp"
#include "game/input/pad_control.hpp"

namespace hairpin::input {
namespace {

TEST(PadTracker, APadKeepsItsIndexAndANewOneFillsTheGap) {
    PadTracker tracker;
    const auto expectNext = [&](EventKind kind, int pad) {
        const Event event = tracker.nextEvent().value();
        EXPECT_EQ(event.kind, kind);
        EXPECT_EQ(event.pad, pad);
    };
    tracker.report(4, PadReading{});
    expectNext(EventKind::PadConnected, 0);
    tracker.report(2, PadReading{});
    expectNext(EventKind::PadConnected, 1);
    tracker.report(4, std::nullopt);
    expectNext(EventKind::PadDisconnected, 0);
    tracker.report(2, PadReading{.buttons = 1});
    expectNext(EventKind::PadButtonDown, 1);
    tracker.report(7, PadReading{});
    expectNext(EventKind::PadConnected, 0);
    EXPECT_FALSE(tracker.nextEvent());
}

TEST(PadTracker, AnAxisThatBeginsAtOneEndIsATriggerOrAPedal) {
    PadTracker tracker;
    tracker.report(0, PadReading{.axes = {0, 0, -1, 1}});
    tracker.nextEvent();
    tracker.report(0, PadReading{.axes = {-0.9F, 0.004F, 0.5F, -0.5F}});
    EXPECT_EQ(pressedControl(tracker.nextEvent().value()), PadControl::halfAxis(Axis::X, -1));
    EXPECT_EQ(pressedControl(tracker.nextEvent().value()), PadControl::trigger(Axis::Z, 1));
    EXPECT_EQ(pressedControl(tracker.nextEvent().value()), PadControl::trigger(Axis::R, -1));
}

TEST(Modifiers, AClickCarriesTheKeysThatAreDown) {
    Modifiers modifiers;
    modifiers.stamp({EventKind::KeyDown, Key::RightControl});
    EXPECT_TRUE(modifiers.stamp({EventKind::MouseDown}).control);
    EXPECT_FALSE(modifiers.stamp({EventKind::MouseDown}).shift);
    modifiers.stamp({.kind = EventKind::KeyUp, .key = Key::RightControl, .control = true});
    EXPECT_FALSE(modifiers.stamp({EventKind::MouseDown}).control);
}

}  // namespace
}  // namespace hairpin::input
