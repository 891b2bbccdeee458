#include "road/build/checkpoints.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hairpin::road {
namespace {

constexpr double kShortestSector = 10;

}  // namespace

std::vector<double> placeCheckpoints(const Track& track, const Road& road, Diagnostics& diagnostics) {
    std::vector<Checkpoint> ordered = track.checkpoints;
    std::stable_sort(ordered.begin(), ordered.end(),
                     [](const Checkpoint& a, const Checkpoint& b) { return a.at < b.at; });

    std::vector<double> distances;
    for (const Checkpoint& checkpoint : ordered) {
        const double distance = road.distanceOfWaypoint(checkpoint.at);
        const double previous = distances.empty() ? 0 : distances.back();
        if (std::min(distance - previous, road.length() - distance) >= kShortestSector) {
            distances.push_back(distance);
        } else {
            diagnostics.warning(checkpoint.source,
                                fmt::format("the checkpoint at {:g} is within {:g} m of the start, the finish or "
                                            "another checkpoint, and is left out; move or remove it",
                                            checkpoint.at, kShortestSector));
        }
    }
    if (distances.empty()) return {road.length() / 3, road.length() * 2 / 3};
    return distances;
}

}  // namespace hairpin::road
