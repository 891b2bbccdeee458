#pragma once

#include <span>

#include "road/track/track.hpp"

namespace hairpin::road {

inline constexpr double kMaxLongitude = 180;
inline constexpr double kMaxLatitude = 90;

/// Roughly how many metres lie between two places in degrees: within 1% for places up to 100 km apart.
double groundDistance(Vec2 from, Vec2 to);

/// Between degrees (x longitude, y latitude) on the WGS 84 ellipsoid and the metres east and north of a frame.
class Projection {
public:
    explicit Projection(const MapFrame& frame);

    Vec2 toMetres(Vec2 degrees) const;
    Vec2 toDegrees(Vec2 metres) const;

private:
    MapFrame frame_;
    Vec2 meridian_;
    Vec2 north_;
    Vec2 originEquatorial_;
    double originAxial_;
};

/// Turns degrees into metres east and north of the first point.
/// Nothing, with an error, if the points are too far apart to be one road.
std::optional<MapFrame> projectToMetres(std::span<Waypoint> points, Diagnostics& diagnostics);

}  // namespace hairpin::road
