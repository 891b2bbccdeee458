#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/input/event.hpp"

namespace hairpin::input {

/// The buttons of every recognised pad. Settings files hold these numbers, plus one.
inline constexpr int kPadA = 0;
inline constexpr int kPadB = 1;
inline constexpr int kPadX = 2;
inline constexpr int kPadY = 3;
inline constexpr int kPadLeftBumper = 4;
inline constexpr int kPadRightBumper = 5;
inline constexpr int kPadBack = 6;
inline constexpr int kPadStart = 7;
inline constexpr int kPadGuide = 8;
inline constexpr int kPadLeftStick = 9;
inline constexpr int kPadRightStick = 10;

/// One thing on a gamepad that can be pressed.
struct PadControl {
    /// A half axis works from the centre to one end, and a trigger from the other end.
    enum class Kind : std::uint8_t { None, Button, HalfAxis, Trigger };

    Kind kind = Kind::None;
    int index = 0;      ///< of the button or the axis
    int direction = 1;  ///< the end of the axis at which it is fully pressed

    static constexpr PadControl button(int index) { return {Kind::Button, index}; }
    static constexpr PadControl halfAxis(Axis axis, int direction) {
        return {Kind::HalfAxis, static_cast<int>(axis), direction};
    }
    static constexpr PadControl trigger(Axis axis, int direction = 1) {
        return {Kind::Trigger, static_cast<int>(axis), direction};
    }

    /// How far the event says that it is pressed, from 0 to 1 past the dead zone; nothing if it concerns another.
    std::optional<float> amount(const Event& event) const;
    /// Whether one movement works both.
    bool overlaps(const PadControl& other) const;

    friend bool operator==(const PadControl&, const PadControl&) = default;
};

/// The control that the event shows to be firmly pressed.
std::optional<PadControl> pressedControl(const Event& event);

/// For the settings file: "Button 3", "Axis X-", "Trigger R+".
std::string padControlName(const PadControl& control);
std::optional<PadControl> padControlNamed(std::string_view name);
/// Whether every recognised pad has it.
bool isOnUsualPad(const PadControl& control);
/// For the screen: "Start", "Stick left", "R2".
std::string padControlLabel(const PadControl& control, PadLabels labels);

}  // namespace hairpin::input
