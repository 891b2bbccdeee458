#include "game/input/pad_control.hpp"

#include <algorithm>
#include <array>

namespace hairpin::input {
namespace {

using Kind = PadControl::Kind;

constexpr float kStickDeadZone = 0.16F;
constexpr float kTriggerDeadZone = 0.06F;
/// Worn sticks and triggers stop short of the end.
constexpr float kFullTravel = 0.95F;
constexpr float kFirmPress = 0.6F;

constexpr std::array<std::string_view, kAxisCount> kAxisNames{"X", "Y", "Z", "R", "U", "V", "HatX", "HatY"};
constexpr int kUsualButtons = kPadRightStick + 1;
/// In the order of PadLabels: the buttons, and then the two triggers.
constexpr std::array<std::array<std::string_view, kUsualButtons + 2>, 3> kButtonLabels{
    {{"A", "B", "X", "Y", "LB", "RB", "Back", "Start", "Guide", "LS", "RS", "LT", "RT"},
     {"Cross", "Circle", "Square", "Triangle", "L1", "R1", "Share", "Options", "Home", "L3", "R3", "L2", "R2"},
     {"A", "B", "X", "Y", "L", "R", "Minus", "Plus", "Home", "LS", "RS", "ZL", "ZR"}}};
constexpr std::array<std::string_view, std::size_t{2} * kAxisCount> kHalfAxisLabels{
    "Stick left", "Stick right", "Stick up",     "Stick down",    "Axis Z-",    "Axis Z+",
    "Axis R-",    "Axis R+",     "R-stick left", "R-stick right", "R-stick up", "R-stick down",
    "D-pad left", "D-pad right", "D-pad up",     "D-pad down"};

float pastDeadZone(float travel, float deadZone) {
    return std::clamp((travel - deadZone) / (kFullTravel - deadZone), 0.0F, 1.0F);
}

}  // namespace

std::optional<float> PadControl::amount(const Event& event) const {
    if (kind == Kind::Button) {
        const bool down = event.kind == EventKind::PadButtonDown;
        if (event.button != index || (!down && event.kind != EventKind::PadButtonUp)) return std::nullopt;
        return down ? 1.0F : 0.0F;
    }
    if (kind == Kind::None || event.kind != EventKind::PadAxis || static_cast<int>(event.axis) != index)
        return std::nullopt;
    const float along = event.value * static_cast<float>(direction);
    // Some pads have a stick where others have a trigger, and a stick at rest must not count as half pressed.
    if (kind == Kind::Trigger && event.rest != 0) return pastDeadZone((along + 1) / 2, kTriggerDeadZone);
    return pastDeadZone(along, kStickDeadZone);
}

bool PadControl::overlaps(const PadControl& other) const {
    if (kind == Kind::None || other.kind == Kind::None || index != other.index) return false;
    if (kind == Kind::Button || other.kind == Kind::Button) return kind == other.kind;
    return direction == other.direction;
}

std::optional<PadControl> pressedControl(const Event& event) {
    if (event.kind == EventKind::PadButtonDown) return PadControl::button(event.button);
    const PadControl control = event.rest == 0 ? PadControl::halfAxis(event.axis, event.value < 0 ? -1 : 1)
                                               : PadControl::trigger(event.axis, event.rest < 0 ? 1 : -1);
    return control.amount(event) > kFirmPress ? std::optional(control) : std::nullopt;
}

std::string padControlName(const PadControl& control) {
    if (control.kind == Kind::None) return {};
    if (control.kind == Kind::Button) return "Button " + std::to_string(control.index + 1);
    std::string name = control.kind == Kind::Trigger ? "Trigger " : "Axis ";
    return name.append(kAxisNames.at(control.index)).append(control.direction < 0 ? "-" : "+");
}

std::optional<PadControl> padControlNamed(std::string_view name) {
    for (const Kind kind : {Kind::Button, Kind::HalfAxis, Kind::Trigger}) {
        for (int index = 0; index < (kind == Kind::Button ? kPadButtonCount : kAxisCount); ++index) {
            for (const int direction : {1, -1}) {
                const PadControl control{kind, index, direction};
                if (padControlName(control) == name) return control;
            }
        }
    }
    return std::nullopt;
}

bool isOnUsualPad(const PadControl& control) {
    const auto axis = static_cast<Axis>(control.index);
    if (control.kind == Kind::None) return true;
    if (control.kind == Kind::Button) return control.index < kUsualButtons;
    return axis == Axis::Z || axis == Axis::R ? control.direction > 0 : control.kind == Kind::HalfAxis;
}

std::string padControlLabel(const PadControl& control, PadLabels labels) {
    const auto axis = static_cast<Axis>(control.index);
    const bool hat = control.kind == Kind::HalfAxis && axis >= Axis::HatX;
    if (control.kind == Kind::None || !isOnUsualPad(control) || (labels == PadLabels::Numbers && !hat))
        return padControlName(control);
    const bool trigger = axis == Axis::Z || axis == Axis::R;
    if (control.kind != Kind::Button && !trigger)
        return std::string(kHalfAxisLabels.at(2 * control.index + (control.direction > 0 ? 1 : 0)));
    const int column = control.kind == Kind::Button ? control.index : kUsualButtons + (axis == Axis::R ? 1 : 0);
    return std::string(kButtonLabels.at(static_cast<std::size_t>(labels)).at(column));
}

}  // namespace hairpin::input
