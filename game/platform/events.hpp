#pragma once

#include <SFML/Window/Window.hpp>
#include <optional>

#include "game/input/event.hpp"

namespace hairpin::platform {

/// Skips those that the game has no use for. Nothing when none is waiting.
std::optional<input::Event> nextEventOf(sf::Window& window);

}  // namespace hairpin::platform
