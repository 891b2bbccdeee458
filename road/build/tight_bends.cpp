#include "road/build/tight_bends.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "road/build/corners.hpp"

namespace hairpin::road {
namespace {

constexpr double kLeastDrivableRadius = 5;
constexpr int kMostTightWarnings = 10;

/// The last waypoint at or before the distance; never the road's end.
std::size_t waypointBefore(const Road& road, double distance) {
    const std::vector<double>& distances = road.waypointDistances;
    return std::upper_bound(distances.begin(), distances.end() - 1, distance) - distances.begin() - 1;
}

std::size_t nearestPoint(const Track& track, const Road& road, double distance) {
    const std::size_t before = waypointBefore(road, distance);
    const bool nearerNext = road.waypointDistances[before + 1] - distance < distance - road.waypointDistances[before];
    return nearerNext ? (before + 1) % track.points.size() : before;
}

void warnOfCorner(const Corner& corner, const Track& track, const Road& road, Diagnostics& diagnostics) {
    const double apex = road.wrap(corner.apex + road.segmentLength / 2);
    const std::string fault = fmt::format("has a radius of {:.1f} m, too tight to drive", corner.radius);
    if (track.bends.empty()) {
        const std::size_t point = nearestPoint(track, road, apex);
        diagnostics.warning(
            track.points[point].source,
            fmt::format("the bend at point {} {}; spread the points around it, or raise `ease`", point, fault));
    } else {
        const std::size_t bend = waypointBefore(road, apex);
        diagnostics.warning(track.bends[bend].source,
                            fmt::format("bend {} {}; make it {:g} m or more", bend, fault, kLeastDrivableRadius));
    }
}

}  // namespace

void warnOfTightBends(const Track& track, const Road& road, Diagnostics& diagnostics) {
    constexpr double kRounding = 0.05;  // so that no message calls 5.0 m too tight
    std::vector<Corner> corners = findCorners(road, kLeastDrivableRadius - kRounding);
    corners.resize(std::min<std::size_t>(corners.size(), kMostTightWarnings));
    for (const Corner& corner : corners) warnOfCorner(corner, track, road, diagnostics);
}

}  // namespace hairpin::road
