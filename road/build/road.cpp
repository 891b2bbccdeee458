#include "road/build/road.hpp"

namespace hairpin::road {

double Road::distanceOfWaypoint(double waypoint) const {
    if (waypointDistances.empty()) return 0;
    if (waypoint >= static_cast<double>(waypointDistances.size() - 1)) return waypointDistances.back();
    if (!(waypoint > 0)) return waypointDistances.front();
    const double whole = std::floor(waypoint);
    const auto index = static_cast<std::size_t>(whole);
    return mix(waypointDistances[index], waypointDistances[index + 1], waypoint - whole);
}

}  // namespace hairpin::road
