#pragma once

#include <filesystem>
#include "road/import/places/osm_gatherer.hpp"

namespace hairpin::road::places {

/// Throws MapRefusal if the file is damaged.
void gatherPbf(const std::filesystem::path& file, OsmGatherer& gatherer);

}  // namespace hairpin::road::places
