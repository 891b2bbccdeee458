#pragma once

#include <SFML/Window/Window.hpp>
#include <memory>
#include "game/platform/frame_buffer.hpp"

namespace hairpin::platform {

/// Through the window's OpenGL context, which must outlive it; null if that can't. It copies between framebuffers of
/// the same format, which a software driver does in a tenth of the time of drawing a textured quad.
std::unique_ptr<FrameBuffer> copiedFrameBuffer(sf::Window& window, int width, int height);

}  // namespace hairpin::platform
