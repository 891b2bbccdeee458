#include "game/platform/gamepads.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include "game/input/controls.hpp"
#include "game/input/rebinding.hpp"
#include "game/input/restart_hold.hpp"

namespace hairpin::platform {
namespace {

using input::Action;

constexpr Sint16 kLow = SDL_JOYSTICK_AXIS_MIN;
constexpr Sint16 kHigh = SDL_JOYSTICK_AXIS_MAX;

/// As Linux's drivers number them over Bluetooth.
constexpr const char* kSonyNumbering =
    ",Shapes,type:ps4,a:b0,b:b1,x:b3,y:b2,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9,leftx:a0,lefty:a1,"
    "lefttrigger:a2,righttrigger:a5,dpleft:h0.8,";
constexpr const char* kXboxNumbering =
    ",Letters,a:b0,b:b1,x:b3,y:b4,leftshoulder:b6,rightshoulder:b7,back:b10,start:b11,leftx:a0,lefty:a1,"
    "lefttrigger:a5,righttrigger:a4,";

class VirtualPads : public ::testing::Test {
protected:
    /// Without a numbering, it is a wheel.
    SDL_Joystick* plugIn(Uint16 vendor, Uint16 product, const char* numbering,
                         const std::vector<Sint16>& firstReading) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = numbering != nullptr ? SDL_JOYSTICK_TYPE_UNKNOWN : SDL_JOYSTICK_TYPE_WHEEL;
        description.naxes = static_cast<Uint16>(firstReading.size());
        description.nbuttons = 15;
        description.nhats = 1;
        description.vendor_id = vendor;
        description.product_id = product;
        description.userdata = &motors;
        description.Rumble = [](void* to, Uint16 heavy, Uint16 light) {
            *static_cast<Motors*>(to) = {heavy, light};
            // SDL 2 on top of SDL 3, whose patch numbers begin at 50, takes 0 from a virtual pad for a failure.
            SDL_version version{};
            SDL_GetVersion(&version);
            return version.patch >= 50 ? 1 : 0;
        };
        const int number = SDL_JoystickAttachVirtualEx(&description);
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(number), guid.data(), guid.size());
        if (numbering != nullptr) SDL_GameControllerAddMapping((std::string(guid.data()) + numbering).c_str());
        SDL_Joystick* device = SDL_JoystickOpen(number);
        for (int axis = 0; axis < std::ssize(firstReading); ++axis)
            SDL_JoystickSetVirtualAxis(device, axis, firstReading[axis]);
        SDL_JoystickUpdate();
        pump();
        return device;
    }

    /// The actions that begin.
    std::vector<Action> pump(double seconds = 0) {
        std::vector<Action> actions;
        const auto take = [&](const input::Event& event) {
            if (event.kind == input::EventKind::PadConnected) model = event.model;
            if (const auto action = controls.pressed(event)) actions.push_back(*action);
            controls.handle(event);
            hold.handle(event, bindings);
            last = event;
        };
        while (const auto event = pads.nextEvent()) take(*event);
        if (const auto event = hold.update(seconds)) take(*event);
        return actions;
    }
    std::vector<Action> push(SDL_Joystick* device, int button, double seconds = 0) {
        SDL_JoystickSetVirtualButton(device, button, 1);
        std::vector<Action> actions = pump(seconds);
        SDL_JoystickSetVirtualButton(device, button, 0);
        pump();
        return actions;
    }
    std::vector<Action> move(SDL_Joystick* device, int axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(device, axis, value);
        return pump();
    }

    using Motors = std::pair<int, int>;
    Motors motors;
    Gamepads pads;
    input::Bindings bindings;
    input::Controls controls{bindings, 1};
    input::RestartHold hold;
    const input::PadModel* model = nullptr;
    input::Event last;
};

TEST_F(VirtualPads, TriggersThatAreAlsoButtonsNeitherPauseNorRestart) {
    SDL_Joystick* pad = plugIn(0x054c, 0x09cc, kSonyNumbering, {0, 0, kLow, 0, 0, kLow});
    ASSERT_NE(model, nullptr);
    EXPECT_EQ(model->id, "054c09cc");
    EXPECT_EQ(labelAt(bindings, {input::Device::Pad, Action::Slide, 0, model}), "Square");
    EXPECT_TRUE(push(pad, 6, 1).empty());
    EXPECT_TRUE(push(pad, 7, 1).empty());
    EXPECT_EQ(move(pad, 5, kHigh), std::vector{Action::Throttle});
    EXPECT_EQ(move(pad, 2, kHigh), std::vector{Action::Brake});
    EXPECT_EQ(push(pad, 9), std::vector{Action::Pause});
    SDL_JoystickSetVirtualHat(pad, 0, SDL_HAT_LEFT);
    EXPECT_EQ(pump(), std::vector{Action::Left});
}

TEST_F(VirtualPads, PedalAxesDriveRewindRewindsAndRestartNeedsAHold) {
    SDL_Joystick* pad = plugIn(0x045e, 0x0b13, kXboxNumbering, {0, 0, 0, 0, kLow, kLow});
    EXPECT_EQ(push(pad, 6, 1), std::vector{Action::Rewind});
    move(pad, 4, 0);
    EXPECT_NEAR(controls.take(0).throttle(), 0.5, 0.05);
    EXPECT_TRUE(push(pad, 10, 0.3).empty());
    EXPECT_TRUE(pump(1).empty());
    EXPECT_EQ(push(pad, 10, 0.7), std::vector{Action::Restart});
}

TEST_F(VirtualPads, AWrongFirstReadingPressesNothing) {
    for (const char* numbering : {kSonyNumbering, static_cast<const char*>(nullptr)}) {
        for (const Sint16 wrong : {Sint16{0}, kLow}) {
            SCOPED_TRACE(std::to_string(wrong) + (numbering != nullptr ? " on a pad" : " on a wheel"));
            SDL_Joystick* pad = plugIn(0x1234, numbering != nullptr ? 1 : 2, numbering, std::vector<Sint16>(6, wrong));
            EXPECT_EQ(controls.take(0), sim::Input());
            for (int axis = 0; axis < 6; ++axis)
                SDL_JoystickSetVirtualAxis(pad, axis,
                                           numbering != nullptr && axis % 3 == 2 ? kLow
                                           : wrong == 0 && axis % 3 == 2         ? kLow
                                                                                 : 0);
            pump();
            EXPECT_EQ(controls.take(0), sim::Input()) << wrong;
            EXPECT_EQ(move(pad, 5, kHigh), std::vector{Action::Throttle});
            SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
            pump();
            EXPECT_EQ(last.kind, input::EventKind::PadDisconnected);
            controls.take(0);
        }
    }
}

TEST_F(VirtualPads, AWheelIsBoundWithoutChangingAPad) {
    SDL_Joystick* pad = plugIn(0x045e, 0x0b13, kXboxNumbering, {0, 0, 0, 0, kLow, kLow});
    SDL_Joystick* wheel = plugIn(0x046d, 0xc24f, nullptr, {0, kHigh, kHigh, kHigh});
    move(wheel, 1, kHigh - 3000);
    move(wheel, 1, kLow);
    rebind(bindings, {input::Device::Pad, Action::Throttle, 0, model}, pressedControl(last).value());
    EXPECT_EQ(labelAt(bindings, {input::Device::Pad, Action::Throttle, 0, model}), "Trigger Y-");
    move(wheel, 1, kHigh);
    EXPECT_EQ(move(wheel, 1, kLow), std::vector{Action::Throttle});
    EXPECT_TRUE(move(pad, 1, kLow).empty());
    EXPECT_EQ(move(pad, 4, kHigh), std::vector{Action::Throttle});
}

TEST_F(VirtualPads, RumbleReachesTheMotorsAndStops) {
    plugIn(0x054c, 0x09cc, kSonyNumbering, {0, 0, kLow, 0, 0, kLow});
    std::array<input::Rumble, input::kPadCount> wanted{};
    wanted.at(last.pad) = {1, 0.5F};
    pads.rumble(wanted);
    EXPECT_EQ(motors, Motors(0xffff, 0x7fff));
    wanted = {};
    pads.rumble(wanted);
    EXPECT_EQ(motors, Motors(0, 0));
}

}  // namespace
}  // namespace hairpin::platform
