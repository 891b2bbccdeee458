#pragma once

namespace hairpin::platform {

/// Throws std::runtime_error if there is no display. SFML would abort.
void requireDisplay();

/// Whether OpenGL here is itself software, so that the game's own rasteriser is the faster way to draw.
/// HAIRPIN_RENDERER, set to `software` or `opengl`, overrides it.
bool preferSoftware();

}  // namespace hairpin::platform
