#pragma once

#include <string_view>

namespace hairpin::testing {

/// Reads the bytes as a file with that extension, builds the road, and does both again by way of trackToToml.
/// True if they gave a track. Throws std::logic_error where a reader or the builder breaks its word.
bool exerciseReader(std::string_view bytes, std::string_view extension);

}  // namespace hairpin::testing
