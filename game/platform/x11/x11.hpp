#pragma once

#include <SFML/Window/WindowHandle.hpp>
#include <memory>
#include "game/input/bindings.hpp"
#include "game/platform/frame_buffer.hpp"

/// What SFML 2 has no call for. It exists only with HAIRPIN_X11.
namespace hairpin::platform::x11 {

/// Whether a display can be opened. SFML would abort.
bool canConnect();
void setMinimumSize(sf::WindowHandle window, int width, int height);
input::MovementKeys movementKeys();

/// In memory that the server shares, which saves two copies of each frame. Null if it can't, as on another machine.
std::unique_ptr<FrameBuffer> sharedFrameBuffer(sf::WindowHandle window, int width, int height);

}  // namespace hairpin::platform::x11
