#pragma once

#include "road/import/places/map_drive.hpp"

namespace hairpin::road::places {

/// A flat track along a drive, with what the map says of the road and of its surroundings.
std::optional<Track> trackFromDrive(const MapDrive& drive, const MapData& map, std::optional<bool> closed,
                                    Diagnostics& diagnostics);

/// The built-in theme that suits an import's surroundings and heights. `raceway` is whether it is a permanent circuit.
std::string themeFor(const Track& track, bool raceway);

bool isRaceway(const MapDrive& drive);

}  // namespace hairpin::road::places
