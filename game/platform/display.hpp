#pragma once

#include <future>
#include <memory>

namespace hairpin::platform {

/// Throws std::runtime_error if there is no display. SFML would abort.
void requireDisplay();

/// Whether OpenGL here is itself software, so that the game's own rasteriser is the faster way to draw.
/// HAIRPIN_RENDERER, set to `software` or `opengl`, overrides it.
bool preferSoftware();

/// Loads the graphics driver on another thread, while this one loads a track. Wait for it before making a window, and
/// keep what it gives until then.
std::future<std::shared_ptr<void>> loadDriver();

}  // namespace hairpin::platform
