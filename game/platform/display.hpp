#pragma once

namespace hairpin::platform {

/// Throws std::runtime_error if there is no display. SFML would abort.
void requireDisplay();

/// The samples per pixel to ask for: several on a GPU, and none in software, where they would cost most of the frame.
unsigned affordableAntialiasing();

}  // namespace hairpin::platform
