#include "game/platform/keys.hpp"

#include <algorithm>
#include <array>
#include "game/platform/x11/x11.hpp"

namespace hairpin::platform {
namespace {

using Label = sf::Keyboard::Key;

#if SFML_VERSION_MAJOR >= 3
constexpr Label kQuote = Label::Apostrophe;
#else
constexpr Label kQuote = Label::Quote;
#endif

// clang-format off
/// In the order of input::Key.
constexpr std::array<Label, input::kKeyCount - 1> kKeys{
    Label::A, Label::B, Label::C, Label::D, Label::E, Label::F, Label::G, Label::H, Label::I,
    Label::J, Label::K, Label::L, Label::M, Label::N, Label::O, Label::P, Label::Q, Label::R,
    Label::S, Label::T, Label::U, Label::V, Label::W, Label::X, Label::Y, Label::Z,
    Label::Num0, Label::Num1, Label::Num2, Label::Num3, Label::Num4, Label::Num5, Label::Num6,
    Label::Num7, Label::Num8, Label::Num9,
    Label::Numpad0, Label::Numpad1, Label::Numpad2, Label::Numpad3, Label::Numpad4, Label::Numpad5,
    Label::Numpad6, Label::Numpad7, Label::Numpad8, Label::Numpad9,
    Label::F1, Label::F2, Label::F3, Label::F4, Label::F5, Label::F6, Label::F7, Label::F8,
    Label::F9, Label::F10, Label::F11, Label::F12,
    Label::Left, Label::Right, Label::Up, Label::Down, Label::Space, Label::Enter, Label::Escape,
    Label::Backspace, Label::Tab, Label::Insert, Label::Delete, Label::Home, Label::End,
    Label::PageUp, Label::PageDown,
    Label::LShift, Label::RShift, Label::LControl, Label::RControl, Label::LAlt, Label::RAlt,
    Label::Comma, Label::Period, Label::Slash, Label::Semicolon, kQuote, Label::LBracket,
    Label::RBracket, Label::Hyphen, Label::Equal};
// clang-format on

}  // namespace

input::Key keyLabelled(sf::Keyboard::Key label) {
    return static_cast<input::Key>(std::find(kKeys.begin(), kKeys.end(), label) - kKeys.begin());
}

input::MovementKeys movementKeys() {
#if HAIRPIN_SCANCODES
    using Place = sf::Keyboard::Scan;
    const auto keyAt = [](sf::Keyboard::Scancode place) {
        const input::Key labelled = keyLabelled(sf::Keyboard::localize(place));
        return labelled != input::Key::Unknown ? labelled : keyPlaced(place);
    };
    return {keyAt(Place::W), keyAt(Place::A), keyAt(Place::S), keyAt(Place::D)};
#elif defined(HAIRPIN_X11)
    return x11::movementKeys();
#else
    return input::kWasd;
#endif
}

#if HAIRPIN_SCANCODES
input::Key keyPlaced(sf::Keyboard::Scancode place) {
    using Place = sf::Keyboard::Scan;
    const auto counted = [&](input::Key first, sf::Keyboard::Scancode firstPlace) {
        return static_cast<input::Key>(static_cast<int>(first) + static_cast<int>(place) -
                                       static_cast<int>(firstPlace));
    };
    if (place >= Place::A && place <= Place::Z) return counted(input::Key::A, Place::A);
    if (place >= Place::Num1 && place <= Place::Num9) return counted(input::Key::Num1, Place::Num1);
    return place == Place::Num0 ? input::Key::Num0 : input::Key::Unknown;
}
#endif

}  // namespace hairpin::platform
