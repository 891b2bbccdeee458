#pragma once

#include <functional>
#include <string_view>
#include "road/import/places/map_data.hpp"

namespace hairpin::road::places {

/// The value of a key of something in OpenStreetMap; empty if it has none.
using OsmTags = std::function<std::string_view(const char* key)>;

/// Without its places. Any way has these, since a circuit may run along ways that are no roads.
MapData::Street streetOf(const OsmTags& tags);

/// Without its outlines. Nothing if it is none of the things that are drawn.
std::optional<MapData::Feature> featureOf(const OsmTags& tags);

bool isStartLine(std::string_view racewayOrRole);

}  // namespace hairpin::road::places
