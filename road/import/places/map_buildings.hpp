#pragma once

#include "road/import/places/nearby_features.hpp"

namespace hairpin::road::places {

/// A building's footprint as a box along the road, in metres.
struct Block {
    double from = 0;
    double to = 0;
    double offset = 0;  ///< from the centreline to its nearest wall
    double depth = 0;
    double height = 0;
    bool grandstand = false;
};

/// The buildings within sight of the road, by distance. One that stands between two parts of it is a block of each.
std::vector<Block> blocksAlong(const Site& site, const std::vector<NearbyFeature>& features);

}  // namespace hairpin::road::places
