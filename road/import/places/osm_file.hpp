#pragma once

#include <filesystem>
#include "road/import/places/map_data.hpp"

namespace hairpin::road::places {

enum class OsmPacking : std::uint8_t { Xml, Gzip, Pbf };

/// Nothing, with an error, for a file that is damaged or over the limits.
std::optional<MapData> readOsmFile(const std::filesystem::path& file, OsmPacking packing, Diagnostics& diagnostics);

}  // namespace hairpin::road::places
