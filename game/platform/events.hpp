#pragma once

#include <SFML/Window/Event.hpp>
#include <optional>

#include "game/input/event.hpp"

namespace hairpin::platform {

/// Nothing for an event that the game has no use for.
std::optional<input::Event> translate(const sf::Event& event);

}  // namespace hairpin::platform
