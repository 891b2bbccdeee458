#include <gtest/gtest.h>

#include "game/input/rebinding.hpp"

namespace hairpin::input {
namespace {

TEST(Bindings, EveryKeyAndKindOfPadControlSurvivesItsName) {
    for (std::size_t key = 0; key + 1 < kKeyCount; ++key)
        EXPECT_EQ(keyNamed(keyName(static_cast<Key>(key))), static_cast<Key>(key));
    Bindings changed;
    changed.pad[Action::Brake] = {PadControl::trigger(Axis::Y, -1), PadControl::button(31)};
    changed.pad[Action::Radio] = {PadControl::halfAxis(Axis::HatY, 1)};
    changed.split[3][Action::Boost] = {Key::Unknown, Key::Unknown};
    Bindings read;
    for (const auto& [slot, names] : changed.toNames()) EXPECT_TRUE(read.setFromNames(slot, names)) << slot;
    EXPECT_EQ(read, changed);
}

TEST(Bindings, BadNamesChangeNothing) {
    Bindings bindings;
    EXPECT_FALSE(bindings.setFromNames("solo_jump", {"J"}));
    EXPECT_FALSE(bindings.setFromNames("solo_left", {"J", "Hyper"}));
    EXPECT_FALSE(bindings.setFromNames("solo_left", {"J", "K", "L"}));
    EXPECT_FALSE(bindings.setFromNames("pad_left", {"Button 33"}));
    EXPECT_EQ(bindings, Bindings());
}

TEST(Bindings, HintsNameTheSeatsOwnKeys) {
    EXPECT_EQ(Bindings().describe(Action::Throttle, 0, 1), "Up / W");
    EXPECT_EQ(Bindings().describe(Action::Throttle, 2, 4), "I");
    EXPECT_EQ(padControlLabel(Bindings().pad[Action::Throttle][0], PadLabels::Shapes), "R2");
}

TEST(Rebinding, ATakenKeySwapsPlacesEvenAcrossSeats) {
    Bindings bindings;
    EXPECT_EQ(rebind(bindings, {Device::Seat1, Action::Slide}, Key::J).displaced,
              (BindingPlace{Device::Seat3, Action::Left}));
    EXPECT_EQ(bindings.split[0][Action::Slide][0], Key::J);
    EXPECT_EQ(bindings.split[2][Action::Left][0], Key::LeftShift);
    resetToDefaults(bindings, Device::Seat1);
    EXPECT_EQ(bindings, Bindings());
}

TEST(Rebinding, HalfAnAxisClashesWithTheTriggerOnIt) {
    Bindings bindings;
    EXPECT_EQ(rebind(bindings, {Device::Pad, Action::Boost}, PadControl::halfAxis(Axis::R, 1)).displaced,
              (BindingPlace{Device::Pad, Action::Throttle}));
}

TEST(Rebinding, TheLastWayToPauseCannotBeLost) {
    Bindings bindings;
    EXPECT_TRUE(clear(bindings, {Device::Pad, Action::Pause}).refused);
    EXPECT_TRUE(rebind(bindings, {Device::Pad, Action::Boost, 1}, PadControl::button(kPadStart)).refused);
    EXPECT_EQ(bindings, Bindings());
    EXPECT_FALSE(clear(bindings, {Device::Solo, Action::Pause, 1}).refused);
    EXPECT_TRUE(clear(bindings, {Device::Solo, Action::Pause, 0}).refused);
}

TEST(Bindings, WasdGoesByPositionAndBackAgain) {
    using enum Key;
    Bindings bindings;
    bindings.fitTo({Z, Q, S, D});
    EXPECT_EQ(bindings.describe(Action::Throttle, 0, 1), "Up / Z");
    EXPECT_EQ(bindings.describe(Action::Left, 0, 2), "Q");
    bindings.fitTo({W, A, R, S});
    EXPECT_EQ(bindings.describe(Action::Brake, 0, 1), "Down / R");
    EXPECT_EQ(bindings.describe(Action::Restart, 0, 1), "D");
    bindings.fitTo(kWasd);
    EXPECT_EQ(bindings, Bindings());
    bindings.fitTo({Unknown, Unknown, Unknown, Unknown});
    EXPECT_EQ(bindings, Bindings());
    EXPECT_EQ(placeOf(Q, {Z, Q, S, D}), A);
    EXPECT_EQ(placeOf(A, {Z, Q, S, D}), Unknown);
}

TEST(Bindings, KeysThatAPlayerChoseStayOnAnyKeyboard) {
    Bindings bindings;
    rebind(bindings, {Device::Solo, Action::Throttle, 1}, Key::Z);
    const KeySet chosen = bindings.solo;
    bindings.fitTo({Key::Z, Key::Q, Key::S, Key::D});
    EXPECT_EQ(bindings.solo, chosen);
}

TEST(Bindings, ASharedLayoutThatWasMadeForAWheelStaysWithWheels) {
    const PadModel pad{"00000001", "Pad", PadLabels::Letters};
    const PadModel wheel{"00000002", "Wheel", PadLabels::Numbers};
    Bindings bindings;
    bindings.setFromNames("pad_boost", {"Button 6"});
    EXPECT_EQ(bindings.layoutOf(&pad), bindings.pad);
    bindings.setFromNames("pad_throttle", {"Trigger Y-"});
    EXPECT_EQ(bindings.layoutOf(&wheel), bindings.pad);
    EXPECT_EQ(bindings.layoutOf(&pad), defaultPadLayout());
}

}  // namespace
}  // namespace hairpin::input
