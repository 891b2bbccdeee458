#include "game/platform/events.hpp"

#include <algorithm>
#include <array>

namespace hairpin::platform {
namespace {

using input::EventKind;
using Keyboard = sf::Keyboard;

// clang-format off
/// In the order of input::Key.
constexpr std::array<Keyboard::Key, input::kKeyCount - 1> kKeys{
    Keyboard::A, Keyboard::B, Keyboard::C, Keyboard::D, Keyboard::E, Keyboard::F, Keyboard::G, Keyboard::H, Keyboard::I,
    Keyboard::J, Keyboard::K, Keyboard::L, Keyboard::M, Keyboard::N, Keyboard::O, Keyboard::P, Keyboard::Q, Keyboard::R,
    Keyboard::S, Keyboard::T, Keyboard::U, Keyboard::V, Keyboard::W, Keyboard::X, Keyboard::Y, Keyboard::Z,
    Keyboard::Num0, Keyboard::Num1, Keyboard::Num2, Keyboard::Num3, Keyboard::Num4, Keyboard::Num5, Keyboard::Num6,
    Keyboard::Num7, Keyboard::Num8, Keyboard::Num9,
    Keyboard::Numpad0, Keyboard::Numpad1, Keyboard::Numpad2, Keyboard::Numpad3, Keyboard::Numpad4, Keyboard::Numpad5,
    Keyboard::Numpad6, Keyboard::Numpad7, Keyboard::Numpad8, Keyboard::Numpad9,
    Keyboard::F1, Keyboard::F2, Keyboard::F3, Keyboard::F4, Keyboard::F5, Keyboard::F6, Keyboard::F7, Keyboard::F8,
    Keyboard::F9, Keyboard::F10, Keyboard::F11, Keyboard::F12,
    Keyboard::Left, Keyboard::Right, Keyboard::Up, Keyboard::Down, Keyboard::Space, Keyboard::Enter, Keyboard::Escape,
    Keyboard::Backspace, Keyboard::Tab, Keyboard::Insert, Keyboard::Delete, Keyboard::Home, Keyboard::End,
    Keyboard::PageUp, Keyboard::PageDown,
    Keyboard::LShift, Keyboard::RShift, Keyboard::LControl, Keyboard::RControl, Keyboard::LAlt, Keyboard::RAlt,
    Keyboard::Comma, Keyboard::Period, Keyboard::Slash, Keyboard::Semicolon, Keyboard::Quote, Keyboard::LBracket,
    Keyboard::RBracket, Keyboard::Hyphen, Keyboard::Equal};
// clang-format on

input::Event keyEvent(EventKind kind, const sf::Event::KeyEvent& key) {
    return {kind, static_cast<input::Key>(std::find(kKeys.begin(), kKeys.end(), key.code) - kKeys.begin()), key.alt,
            key.shift, key.control};
}

std::optional<input::Event> textEvent(char32_t codePoint) {
    const bool controlCode = codePoint < U' ' || (codePoint >= 0x7f && codePoint < 0xa0);
    if (controlCode) return std::nullopt;
    return input::Event{.kind = EventKind::Text, .text = codePoint};
}

input::Event mouseEvent(EventKind kind, int x, int y) {
    return {.kind = kind, .x = static_cast<float>(x), .y = static_cast<float>(y)};
}

std::optional<input::Event> clickEvent(EventKind kind, const sf::Event::MouseButtonEvent& click) {
    if (click.button > sf::Mouse::Middle) return std::nullopt;
    input::Event event = mouseEvent(kind, click.x, click.y);
    event.mouseButton = static_cast<input::MouseButton>(click.button);
    return event;
}

std::optional<input::Event> wheelEvent(const sf::Event::MouseWheelScrollEvent& scroll) {
    if (scroll.wheel != sf::Mouse::VerticalWheel) return std::nullopt;
    input::Event event = mouseEvent(EventKind::MouseWheel, scroll.x, scroll.y);
    event.wheel = scroll.delta;
    return event;
}

}  // namespace

std::optional<input::Event> translate(const sf::Event& event) {
    switch (event.type) {
        case sf::Event::KeyPressed: return keyEvent(EventKind::KeyDown, event.key);
        case sf::Event::KeyReleased: return keyEvent(EventKind::KeyUp, event.key);
        case sf::Event::TextEntered: return textEvent(event.text.unicode);
        case sf::Event::MouseMoved: return mouseEvent(EventKind::MouseMove, event.mouseMove.x, event.mouseMove.y);
        case sf::Event::MouseButtonPressed: return clickEvent(EventKind::MouseDown, event.mouseButton);
        case sf::Event::MouseButtonReleased: return clickEvent(EventKind::MouseUp, event.mouseButton);
        case sf::Event::MouseWheelScrolled: return wheelEvent(event.mouseWheelScroll);
        case sf::Event::LostFocus: return input::Event{EventKind::FocusLost};
        case sf::Event::GainedFocus:
        case sf::Event::Resized: return input::Event{EventKind::Redraw};
        case sf::Event::Closed: return input::Event{EventKind::Closed};
        default: return std::nullopt;
    }
}

}  // namespace hairpin::platform
