#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>
#include "road/track/track.hpp"

namespace hairpin::road::places {

/// What Hairpin takes from a map. Places are longitude and latitude.
struct MapData {
    struct Street {
        std::vector<Vec2> places;
        std::string name;
        int oneWay = 0;   ///< as in road::Way
        double cost = 0;  ///< to a route, for each metre; 0 if a car may not use it
        Structure structure = Structure::None;
        Surface surface = Surface::Asphalt;
        int lanes = 0;  ///< 0 if the map doesn't say, as for the width
        double width = 0;
        bool raceway = false;
        bool sideTrack = false;  ///< a pit lane, a kart track or the like
    };

    struct Circuit {
        std::string name;
        std::vector<Street> streets;
        std::optional<Vec2> start;
    };

    enum class Cover : std::uint8_t { Wood, Field, Water, Coast, Barrier, Building, Grandstand };

    /// An area's outlines are closed together, in any order. A coast has the sea on its right.
    struct Feature {
        Cover cover = Cover::Building;
        std::vector<std::vector<Vec2>> outlines;
        double height = 0;  ///< of a building; 0 if the map doesn't say
    };

    std::vector<Street> streets;
    std::vector<Circuit> circuits;
    std::vector<Feature> features;
    std::vector<Vec2> startLines;
};

}  // namespace hairpin::road::places
