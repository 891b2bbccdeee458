#pragma once

#include "road/text/toml_reader.hpp"
#include "road/track/track.hpp"

namespace hairpin::sim {

inline constexpr int kTicksPerSecond = 120;
inline constexpr double kTickSeconds = 1.0 / kTicksPerSecond;

constexpr int ticksIn(double seconds) {
    return static_cast<int>(seconds * kTicksPerSecond);
}

/// What makes one car differ from another, in metres and seconds.
struct Handling {
    double topSpeed = 80;
    double acceleration = 16;  ///< from rest; it fades with speed
    double braking = 45;
    double steering = 12;     ///< the fastest it moves sideways
    double slideGain = 0.33;  ///< extra cornering in a power slide, as a share of `steering`
    double boostGain = 0.16;  ///< extra top speed under boost, as a share
    double looseGrip = 0;     ///< 0 to 1: how much of the loss on dirt, ice and grass it is spared

    friend bool operator==(const Handling&, const Handling&) = default;
};

/// What a file may ask for. The shares run from 0 to 1.
inline constexpr road::Range kTopSpeedRange{30, 110};
inline constexpr road::Range kAccelerationRange{8, 40};
inline constexpr road::Range kBrakingRange{15, 90};
inline constexpr road::Range kSteeringRange{6, 24};

/// A bend pushes a car outwards at this many seconds times speed squared times curvature.
inline constexpr double kDriftSeconds = 0.2;

constexpr double driftSpeed(double speed, double curvature) {
    return kDriftSeconds * speed * speed * curvature;
}

/// Shares of what the car has on asphalt.
struct Grip {
    double steering = 1;
    double response = 1;  ///< how quickly the steering acts
    double traction = 1;
    double braking = 1;
};

constexpr Grip gripOn(road::Surface surface, const Handling& handling) {
    if (surface == road::Surface::Asphalt) return {};
    const Grip loose = surface == road::Surface::Dirt ? Grip{0.86, 0.6, 0.8, 0.75} : Grip{0.78, 0.36, 0.65, 0.5};
    const auto spared = [&](double share) { return share + (1 - share) * handling.looseGrip; };
    return {spared(loose.steering), spared(loose.response), spared(loose.traction), spared(loose.braking)};
}

}  // namespace hairpin::sim
