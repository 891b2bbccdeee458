#pragma once

#include "tests/network/paddock.hpp"

namespace hairpin::testing {

/// Distances from the server's path, in metres.
struct Errors {
    double mean = 0;
    double percentile99 = 0;
};

/// What one client made of a race of 20 cars.
struct SmoothingStudy {
    Errors smoothed;  ///< the other cars' paths through the snapshots, against the server's at the time drawn
    Errors near;      ///< as drawn, of cars wholly brought forward, against the server's at the player's time
    Errors own;       ///< the player's car, likewise
    double largestVelocityJump = 0;  ///< of a smoothed path in one tick, in m/s, where the car had touched nothing
    int backwardSteps = 0;           ///< ticks in which another car was drawn behind where it had been
    double bytesDown = 0;            ///< a second, with headers
    double bytesUp = 0;
};

SmoothingStudy studySmoothing(const std::shared_ptr<const content::Level>& level, net::Smoothing method,
                              const LinkQuality& quality, double seconds, const std::filesystem::path& cacheFolder);

}  // namespace hairpin::testing
