#pragma once

#include <string>

#include "road/import/geo/map_features.hpp"

namespace hairpin::road {

/// What a map file's coordinates are.
struct CoordinateSystem {
    enum class Kind : std::uint8_t { Degrees, WebMercator, WorldMercator, Grid };

    Kind kind = Kind::Degrees;
    double metresPerUnit = 1;  ///< of a grid and its heights
    Vec2 gridOrigin;           ///< any place on the road

    /// A grid is laid on the equator, where its lines can be measured and joined like any others.
    Waypoint toDegrees(Waypoint point) const;
    /// Gives a line on a grid its metres back.
    void restore(PointLine& line) const;
};

/// Of a name such as "urn:ogc:def:crs:EPSG::32632". Nothing if it is not known.
std::optional<CoordinateSystem> coordinateSystemNamed(const std::string& name);

}  // namespace hairpin::road
