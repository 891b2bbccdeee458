#pragma once

#include "road/import/geo/map_features.hpp"
#include "road/text/json_document.hpp"

namespace hairpin::road {

/// A feature without its parts: its name, and what OpenStreetMap's tags say of it if it has any.
MapFeature featureOfProperties(const JsonValue& properties);

}  // namespace hairpin::road
