#pragma once

#include <filesystem>
#include "road/import/places/map_data.hpp"

namespace hairpin::road::places {

/// Whether it begins as a map does, whatever its name.
bool holdsMap(const std::filesystem::path& file);

/// XML, gzipped XML or PBF, told apart by their bytes, since browsers unpack and rename what they fetch.
/// Nothing, with an error, for a file that is damaged or over the limits.
std::optional<MapData> readOsmFile(const std::filesystem::path& file, Diagnostics& diagnostics);

}  // namespace hairpin::road::places
