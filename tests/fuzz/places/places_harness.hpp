#pragma once

#include <string_view>

namespace hairpin::testing {

// Each is true if the bytes gave a track, and throws std::logic_error as exerciseReader does.

/// Reads the bytes as an .osm file: its circuit, or a drive between places near 43.5 N, 7.5 E.
bool exerciseMap(std::string_view bytes);

/// Gives a short road heights. The first line is the tile's name, and the rest is repeated to fill it; under a name
/// that ends in .zip, .gz or .raw, the rest is the whole file.
bool exerciseHeights(std::string_view bytes);

}  // namespace hairpin::testing
