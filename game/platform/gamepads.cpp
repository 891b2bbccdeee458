#include "game/platform/gamepads.hpp"

#include <SDL.h>
#include <fmt/format.h>
#include <algorithm>
#include <deque>
#include <utility>
#include "game/input/pad_control.hpp"
#include "game/input/pad_tracker.hpp"
#include "road/math/hasher.hpp"
#include "road/text/strings.hpp"

namespace hairpin::platform {
namespace {

using input::Axis;
using input::PadLabels;

constexpr float kAxisRange = SDL_JOYSTICK_AXIS_MAX;
constexpr Uint32 kRumbleMilliseconds = 200;

/// In the order of input::kPadA and its fellows. Those that only some pads have follow.
constexpr std::array kButtons{SDL_CONTROLLER_BUTTON_A,
                              SDL_CONTROLLER_BUTTON_B,
                              SDL_CONTROLLER_BUTTON_X,
                              SDL_CONTROLLER_BUTTON_Y,
                              SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                              SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                              SDL_CONTROLLER_BUTTON_BACK,
                              SDL_CONTROLLER_BUTTON_START,
                              SDL_CONTROLLER_BUTTON_GUIDE,
                              SDL_CONTROLLER_BUTTON_LEFTSTICK,
                              SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                              SDL_CONTROLLER_BUTTON_MISC1,
                              SDL_CONTROLLER_BUTTON_PADDLE1,
                              SDL_CONTROLLER_BUTTON_PADDLE2,
                              SDL_CONTROLLER_BUTTON_PADDLE3,
                              SDL_CONTROLLER_BUTTON_PADDLE4,
                              SDL_CONTROLLER_BUTTON_TOUCHPAD};

float& axisOf(input::PadReading& reading, Axis axis) {
    return reading.axes[static_cast<std::size_t>(axis)];
}

float between(bool towardsLess, bool towardsMore) {
    return (towardsMore ? 1.0F : 0.0F) - (towardsLess ? 1.0F : 0.0F);
}

input::PadReading readRecognised(SDL_GameController* pad) {
    const auto down = [pad](SDL_GameControllerButton button) { return SDL_GameControllerGetButton(pad, button) != 0; };
    const auto at = [pad](SDL_GameControllerAxis axis) {
        return std::max(-1.0F, static_cast<float>(SDL_GameControllerGetAxis(pad, axis)) / kAxisRange);
    };
    input::PadReading reading;
    for (std::size_t button = 0; button < kButtons.size(); ++button) reading.buttons[button] = down(kButtons[button]);
    reading.axes = {at(SDL_CONTROLLER_AXIS_LEFTX),
                    at(SDL_CONTROLLER_AXIS_LEFTY),
                    2 * at(SDL_CONTROLLER_AXIS_TRIGGERLEFT) - 1,
                    2 * at(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) - 1,
                    at(SDL_CONTROLLER_AXIS_RIGHTX),
                    at(SDL_CONTROLLER_AXIS_RIGHTY),
                    between(down(SDL_CONTROLLER_BUTTON_DPAD_LEFT), down(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)),
                    between(down(SDL_CONTROLLER_BUTTON_DPAD_UP), down(SDL_CONTROLLER_BUTTON_DPAD_DOWN))};
    // Until a pad first reports, Linux may put every axis in the middle. No fingers hold both triggers so exactly
    // there.
    constexpr float kOneStep = 0.005F;
    if (std::abs(axisOf(reading, Axis::Z)) < kOneStep && axisOf(reading, Axis::Z) == axisOf(reading, Axis::R))
        axisOf(reading, Axis::Z) = axisOf(reading, Axis::R) = -1;
    return reading;
}

input::PadReading readUnknown(SDL_Joystick* device) {
    // The names that Linux's own axes have in settings files: a wheel has its third pedal where a pad has a stick.
    constexpr std::array kOfFour{Axis::X, Axis::Y, Axis::Z, Axis::R, Axis::U, Axis::V};
    constexpr std::array kOfSix{Axis::X, Axis::Y, Axis::Z, Axis::U, Axis::V, Axis::R};
    input::PadReading reading;
    for (int button = 0; button < std::min(SDL_JoystickNumButtons(device), input::kPadButtonCount); ++button)
        reading.buttons[button] = SDL_JoystickGetButton(device, button) != 0;
    const int axes = std::min<int>(SDL_JoystickNumAxes(device), kOfSix.size());
    for (int axis = 0; axis < axes; ++axis)
        axisOf(reading, (axes == kOfSix.size() ? kOfSix : kOfFour)[axis]) =
            std::max(-1.0F, static_cast<float>(SDL_JoystickGetAxis(device, axis)) / kAxisRange);
    const Uint8 hat = SDL_JoystickNumHats(device) > 0 ? SDL_JoystickGetHat(device, 0) : 0;
    axisOf(reading, Axis::HatX) = between((hat & SDL_HAT_LEFT) != 0, (hat & SDL_HAT_RIGHT) != 0);
    axisOf(reading, Axis::HatY) = between((hat & SDL_HAT_UP) != 0, (hat & SDL_HAT_DOWN) != 0);
    return reading;
}

PadLabels labelsOf(SDL_GameController* pad) {
    if (pad == nullptr) return PadLabels::Numbers;
    // SDL has no type for some of this maker's pads.
    constexpr Uint16 kMakerOfShapes = 0x054c;
    if (SDL_GameControllerGetVendor(pad) == kMakerOfShapes) return PadLabels::Shapes;
    switch (SDL_GameControllerGetType(pad)) {
        case SDL_CONTROLLER_TYPE_PS3:
        case SDL_CONTROLLER_TYPE_PS4:
        case SDL_CONTROLLER_TYPE_PS5: return PadLabels::Shapes;
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadLabels::MirroredLetters;
        default: return PadLabels::Letters;
    }
}

struct Device {
    std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick{nullptr, SDL_JoystickClose};
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> pad{
        nullptr, SDL_GameControllerClose};  ///< if it is recognised
    const input::PadModel* model = nullptr;
    input::Rumble rumble;

    input::PadModel describe() const {
        const char* given = pad ? SDL_GameControllerName(pad.get()) : SDL_JoystickName(joystick.get());
        const std::string name = road::printable(given != nullptr ? given : "Gamepad");
        const std::uint32_t make =
            std::uint32_t{SDL_JoystickGetVendor(joystick.get())} << 16U | SDL_JoystickGetProduct(joystick.get());
        return {fmt::format("{:08x}", make != 0 ? make : static_cast<std::uint32_t>(road::hashOfText(name))), name,
                labelsOf(pad.get())};
    }
};

}  // namespace

struct Gamepads::State {
    input::PadTracker tracker;
    std::array<Device, input::kPadCount> devices;
    std::deque<input::PadModel> models;

    void open(int number) {
        const auto free = std::ranges::find(devices, nullptr, &Device::model) - devices.begin();
        const auto isThatOne = [id = SDL_JoystickGetDeviceInstanceID(number)](const Device& each) {
            return each.joystick && SDL_JoystickInstanceID(each.joystick.get()) == id;
        };
        if (free == input::kPadCount || std::ranges::any_of(devices, isThatOne)) return;
        Device device;
        device.joystick.reset(SDL_JoystickOpen(number));
        // Motion sensors and some mice pose as joysticks with no buttons.
        if (!device.joystick || SDL_JoystickNumButtons(device.joystick.get()) <= 0) return;
        if (SDL_IsGameController(number) == SDL_TRUE && SDL_JoystickGetDeviceType(number) != SDL_JOYSTICK_TYPE_WHEEL)
            device.pad.reset(SDL_GameControllerOpen(number));
        const input::PadModel model = device.describe();
        const auto known = std::ranges::find(models, model);
        device.model = known != models.end() ? &*known : &models.emplace_back(model);
        devices[free] = std::move(device);
    }

    void report(int slot) {
        Device& device = devices[slot];
        if (device.joystick && SDL_JoystickGetAttached(device.joystick.get()) == SDL_FALSE) device = {};
        if (!device.joystick) return tracker.report(slot, std::nullopt);
        input::PadReading reading = device.pad ? readRecognised(device.pad.get()) : readUnknown(device.joystick.get());
        reading.model = device.model;
        tracker.report(slot, reading);
    }

    void poll() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_JOYDEVICEADDED) open(event.jdevice.which);
        }
        for (int slot = 0; slot < input::kPadCount; ++slot) report(slot);
    }
};

Gamepads::Gamepads() : state_(std::make_unique<State>()) {
    // SDL has no window here, and the game answers Ctrl-C itself.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::~Gamepads() {
    state_.reset();
    SDL_Quit();
}

std::optional<input::Event> Gamepads::nextEvent() {
    if (auto event = state_->tracker.nextEvent()) return event;
    state_->poll();
    return state_->tracker.nextEvent();
}

void Gamepads::rumble(std::span<const input::Rumble, input::kPadCount> pads) {
    const auto strength = [](float share) { return static_cast<Uint16>(share * SDL_MAX_UINT16); };
    for (int slot = 0; slot < input::kPadCount; ++slot) {
        Device& device = state_->devices[slot];
        if (!device.joystick) continue;
        const input::Rumble wanted = pads[state_->tracker.indexOf(slot)];
        if (std::exchange(device.rumble, wanted) != input::Rumble() || wanted != input::Rumble())
            SDL_JoystickRumble(device.joystick.get(), strength(wanted.heavy), strength(wanted.light),
                               kRumbleMilliseconds);
    }
}

}  // namespace hairpin::platform
