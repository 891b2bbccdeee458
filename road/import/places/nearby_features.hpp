#pragma once

#include <map>
#include "road/import/places/map_data.hpp"
#include "road/import/places/site.hpp"

namespace hairpin::road::places {

/// Something on the map near a road, in the road's metres.
struct NearbyFeature {
    MapData::Cover cover = MapData::Cover::Building;
    std::vector<std::vector<Vec2>> outlines;
    double height = 0;
    Vec2 least;  ///< the corners of its box
    Vec2 most;
    bool closed = false;  ///< its outlines enclose an area

    Vec2 middle() const { return lerp(least, most, 0.5); }
};

/// Finds the parts of a road that pass a spot, in constant time.
class RoadIndex {
public:
    /// The road must outlive it.
    RoadIndex(const Road& road, double reach);

    /// For each part of the road that comes within reach, about the distance at which it is nearest.
    std::vector<double> passes(Vec2 spot) const;

private:
    std::pair<int, int> squareOf(Vec2 spot) const;

    const Road& road_;
    double reach_;
    std::map<std::pair<int, int>, std::vector<int>> squares_;  ///< of every few segments
};

/// Those whose boxes come within reach of the road's.
std::vector<NearbyFeature> featuresNear(const Site& site, const MapData& map, double reach);

}  // namespace hairpin::road::places
