#pragma once

#include <string_view>

#include "road/track/track.hpp"

namespace hairpin::testing {

/// Reads the bytes as a file with that extension, builds the road, and does both again by way of trackToToml.
/// True if they gave a track. Throws std::logic_error where a reader or the builder breaks its word.
bool exerciseReader(std::string_view bytes, std::string_view extension);

/// What exerciseReader holds a reader's result to. `inLines` is whether messages must point into those bytes.
void requireSoundReading(std::string_view bytes, const std::optional<road::Track>& track,
                         road::Diagnostics& diagnostics, bool inLines = true);

}  // namespace hairpin::testing
