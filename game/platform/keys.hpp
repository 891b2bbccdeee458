#pragma once

#include <SFML/Config.hpp>
#include <SFML/Window/Keyboard.hpp>

#include "game/input/bindings.hpp"

#define HAIRPIN_SCANCODES (SFML_VERSION_MAJOR * 100 + SFML_VERSION_MINOR >= 206)

namespace hairpin::platform {

input::Key keyLabelled(sf::Keyboard::Key label);
/// As the events name them. Before SFML 2.6, they are unknown in a layout without Latin letters.
input::MovementKeys movementKeys();

#if HAIRPIN_SCANCODES
/// The letter or digit that an American keyboard has in that place. It names the keys of layouts that lack those.
input::Key keyPlaced(sf::Keyboard::Scancode place);
#endif

}  // namespace hairpin::platform
