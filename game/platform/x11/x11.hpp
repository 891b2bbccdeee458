#pragma once

#include <SFML/Window/WindowHandle.hpp>
#include "game/input/bindings.hpp"

/// What SFML 2 has no call for. It exists only with HAIRPIN_X11.
namespace hairpin::platform::x11 {

/// Whether a display can be opened. SFML would abort.
bool canConnect();
void setMinimumSize(sf::WindowHandle window, int width, int height);
input::MovementKeys movementKeys();

}  // namespace hairpin::platform::x11
