#pragma once

#include "road/import/places/map_data.hpp"
#include "road/import/places/site.hpp"

namespace hairpin::road::places {

enum class Setting : std::uint8_t { Road, StreetCircuit, Raceway };

/// Gives a track the buildings, the areas, the edges and the styles of roadside that a map shows along it.
void addSurroundings(Track& track, const Site& site, const MapData& map, Setting setting);

}  // namespace hairpin::road::places
