#include "game/platform/gamepads.hpp"

#include <SFML/Window/Joystick.hpp>

namespace hairpin::platform {
namespace {

constexpr float kAxisRange = 100;
constexpr unsigned kSonyVendor = 0x054c;
/// Linux counts a Sony pad's triggers among its buttons, just where other pads have Back and Start.
constexpr std::array<unsigned, 13> kSonyButtons{0, 1, 3, 2, 4, 5, 11, 12, 6, 7, 8, 9, 10};

#ifdef __linux__
constexpr bool kLinux = true;
#else
constexpr bool kLinux = false;
#endif

std::optional<input::PadReading> readPad(unsigned device) {
    // Motion sensors and some mice pose as joysticks with no buttons.
    if (!sf::Joystick::isConnected(device) || sf::Joystick::getButtonCount(device) == 0) return std::nullopt;
    input::PadReading reading;
    const bool sony = kLinux && sf::Joystick::getIdentification(device).vendorId == kSonyVendor;
    for (unsigned button = 0; button < input::kPadButtonCount; ++button) {
        const unsigned usual = sony && button < kSonyButtons.size() ? kSonyButtons[button] : button;
        reading.buttons[usual] = sf::Joystick::isButtonPressed(device, button);
    }
    for (int axis = 0; axis < input::kAxisCount; ++axis) {
        reading.axes[axis] = sf::Joystick::getAxisPosition(device, static_cast<sf::Joystick::Axis>(axis)) / kAxisRange;
    }
    // Only on Linux does the hat count downwards, as the sticks do.
    if (!kLinux) reading.axes[static_cast<int>(input::Axis::HatY)] *= -1;
    return reading;
}

}  // namespace

std::optional<input::Event> Gamepads::nextEvent() {
    if (auto event = tracker_.nextEvent()) return event;
    for (int device = 0; device < input::kPadCount; ++device) tracker_.report(device, readPad(device));
    return tracker_.nextEvent();
}

}  // namespace hairpin::platform
