#include "road/build/roadside/landmarks.hpp"

#include <cmath>

#include "road/build/track_path.hpp"
#include "road/math/hasher.hpp"

namespace hairpin::road {
namespace {

/// Every distinct waypoint, seeded by the step to the next one, or by its bend.
std::vector<Landmark> candidates(const Track& track, const Road& road) {
    constexpr double kStepsPerMetre = 1e6;
    const std::vector<Vec2> points = localPoints(track);
    std::vector<Landmark> all;
    for (std::size_t i = 0; i + 1 < road.waypointDistances.size(); ++i) {
        if (road.waypointDistances[i + 1] == road.waypointDistances[i]) continue;
        Hasher hasher;
        hasher.add(track.seed);
        if (track.bends.empty()) {
            const Vec2 step = (points[(i + 1) % points.size()] - points[i]) * kStepsPerMetre;
            hasher.add(std::round(step.x), std::round(step.y));
        } else {
            const Bend& bend = track.bends[i];
            hasher.add(bend.enter, bend.held(), bend.leave, bend.radius);
        }
        all.push_back({road.waypointDistances[i], hasher.value()});
    }
    return all;
}

bool lowestSeedNearby(const std::vector<Landmark>& all, int index, double spacing) {
    for (const int step : {-1, 1}) {
        for (int i = index + step; i >= 0 && i < static_cast<int>(all.size()); i += step) {
            if (std::abs(all[i].distance - all[index].distance) >= spacing) break;
            if (all[i].seed <= all[index].seed) return false;
        }
    }
    return true;
}

}  // namespace

// The idea is that of content-defined chunking, with which backup tools keep their blocks in step after an insertion.
std::vector<Landmark> findLandmarks(const Track& track, const Road& road, double spacing) {
    const std::vector<Landmark> all = candidates(track, road);
    std::vector<Landmark> chosen{{0, static_cast<std::uint64_t>(track.seed)}};
    for (int i = 0; i < static_cast<int>(all.size()); ++i) {
        const bool clearOfEnds = all[i].distance >= spacing && all[i].distance <= road.length() - spacing;
        if (clearOfEnds && lowestSeedNearby(all, i, spacing)) chosen.push_back(all[i]);
    }
    return chosen;
}

}  // namespace hairpin::road
