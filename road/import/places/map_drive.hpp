#pragma once

#include "road/import/places/map_data.hpp"
#include "road/track/read_track.hpp"

namespace hairpin::road::places {

/// The road that is to be driven on a map.
struct MapDrive {
    struct Step {
        Vec2 from;
        Vec2 to;
        const MapData::Street* street = nullptr;  ///< of the map; null across a gap in it
    };

    std::vector<Step> steps;
    std::string name;  ///< empty if the map has none for it
    bool circuit = false;
};

/// The drive through the options' stops, or without any the map's circuit, from its start line.
/// Nothing, with an error, if there is none.
std::optional<MapDrive> chooseDrive(const MapData& map, const ImportOptions& options, Diagnostics& diagnostics);

}  // namespace hairpin::road::places
