#pragma once

#include <vector>

#include "game/world/land/stations.hpp"

namespace hairpin::world {

/// What the road's own heights say of the country round one station.
struct Lie {
    float tilt = 0;        ///< metres that the hillside climbs for each metre to the right
    float aboveFloor = 0;  ///< metres over the lowest of the road
    float belowTop = 0;
    /// How high up it counts as, for what grows: on a made-up hill the trees must give out far sooner than on a real
    /// one.
    float altitude = 0;
    float altitudeGain = 1;

    float altitudeAt(float up) const { return altitude + altitudeGain * up; }
};

/// One for each station. Time and memory are linear in the road's length.
std::vector<Lie> findLie(const Stations& stations);

}  // namespace hairpin::world
