#include "game/platform/events.hpp"

#include <SFML/Window/Event.hpp>

#include "game/platform/keys.hpp"

namespace hairpin::platform {
namespace {

using input::EventKind;

template <typename KeyChange>
input::Event keyEvent(EventKind kind, const KeyChange& change) {
    input::Key key = keyLabelled(change.code);
#if HAIRPIN_SCANCODES
    if (key == input::Key::Unknown) key = keyPlaced(change.scancode);
#endif
    return {kind, key, change.alt, change.shift, change.control};
}

std::optional<input::Event> textEvent(char32_t codePoint) {
    const bool controlCode = codePoint < U' ' || (codePoint >= 0x7f && codePoint < 0xa0);
    if (controlCode) return std::nullopt;
    return input::Event{.kind = EventKind::Text, .text = codePoint};
}

input::Event mouseEvent(EventKind kind, sf::Vector2i at) {
    return {.kind = kind, .x = static_cast<float>(at.x), .y = static_cast<float>(at.y)};
}

std::optional<input::Event> clickEvent(EventKind kind, sf::Mouse::Button button, sf::Vector2i at) {
    if (button > sf::Mouse::Button::Middle) return std::nullopt;
    input::Event event = mouseEvent(kind, at);
    event.mouseButton = static_cast<input::MouseButton>(button);
    return event;
}

std::optional<input::Event> wheelEvent(bool vertical, float notches, sf::Vector2i at) {
    if (!vertical) return std::nullopt;
    input::Event event = mouseEvent(EventKind::MouseWheel, at);
    event.wheel = notches;
    return event;
}

#if SFML_VERSION_MAJOR >= 3

std::optional<sf::Event> poll(sf::Window& window) {
    return window.pollEvent();
}

std::optional<input::Event> translate(const sf::Event& event) {
    using sf::Event;
    if (const auto* key = event.getIf<Event::KeyPressed>()) return keyEvent(EventKind::KeyDown, *key);
    if (const auto* key = event.getIf<Event::KeyReleased>()) return keyEvent(EventKind::KeyUp, *key);
    if (const auto* text = event.getIf<Event::TextEntered>()) return textEvent(text->unicode);
    if (const auto* move = event.getIf<Event::MouseMoved>()) return mouseEvent(EventKind::MouseMove, move->position);
    if (const auto* click = event.getIf<Event::MouseButtonPressed>()) {
        return clickEvent(EventKind::MouseDown, click->button, click->position);
    }
    if (const auto* click = event.getIf<Event::MouseButtonReleased>()) {
        return clickEvent(EventKind::MouseUp, click->button, click->position);
    }
    if (const auto* scroll = event.getIf<Event::MouseWheelScrolled>()) {
        return wheelEvent(scroll->wheel == sf::Mouse::Wheel::Vertical, scroll->delta, scroll->position);
    }
    if (event.is<Event::FocusLost>()) return input::Event{EventKind::FocusLost};
    if (event.is<Event::FocusGained>() || event.is<Event::Resized>()) return input::Event{EventKind::Redraw};
    if (event.is<Event::Closed>()) return input::Event{EventKind::Closed};
    return std::nullopt;
}

#else

std::optional<sf::Event> poll(sf::Window& window) {
    sf::Event event{};
    return window.pollEvent(event) ? std::optional(event) : std::nullopt;
}

std::optional<input::Event> translate(const sf::Event& event) {
    const auto& click = event.mouseButton;
    const auto& scroll = event.mouseWheelScroll;
    switch (event.type) {
        case sf::Event::KeyPressed: return keyEvent(EventKind::KeyDown, event.key);
        case sf::Event::KeyReleased: return keyEvent(EventKind::KeyUp, event.key);
        case sf::Event::TextEntered: return textEvent(event.text.unicode);
        case sf::Event::MouseMoved: return mouseEvent(EventKind::MouseMove, {event.mouseMove.x, event.mouseMove.y});
        case sf::Event::MouseButtonPressed: return clickEvent(EventKind::MouseDown, click.button, {click.x, click.y});
        case sf::Event::MouseButtonReleased: return clickEvent(EventKind::MouseUp, click.button, {click.x, click.y});
        case sf::Event::MouseWheelScrolled:
            return wheelEvent(scroll.wheel == sf::Mouse::VerticalWheel, scroll.delta, {scroll.x, scroll.y});
        case sf::Event::LostFocus: return input::Event{EventKind::FocusLost};
        case sf::Event::GainedFocus:
        case sf::Event::Resized: return input::Event{EventKind::Redraw};
        case sf::Event::Closed: return input::Event{EventKind::Closed};
        default: return std::nullopt;
    }
}

#endif

}  // namespace

std::optional<input::Event> nextEventOf(sf::Window& window) {
    while (const std::optional<sf::Event> event = poll(window)) {
        if (auto translated = translate(*event)) return translated;
    }
    return std::nullopt;
}

}  // namespace hairpin::platform
