#pragma once

#include "road/build/road.hpp"
#include "road/text/toml_reader.hpp"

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

/// A bend pushes a car outwards at this many seconds times speed squared times its pull.
inline constexpr double kDriftSeconds = 0.2;

/// A bend's curvature as a car feels it. A tight one is over in a few metres, so it has to pull out of proportion, or
/// the road's width would do in place of the brakes. Banking takes some of it away, and the wrong camber adds to it.
constexpr double pullOf(double curvature, double bank) {
    constexpr double kTightRadius = 35;
    constexpr double kMostTightening = 5;
    constexpr double kBankHold = 1.1;
    const double way = road::sign(curvature);
    const double lean = kBankHold * bank * way;
    const double tightness = kTightRadius * curvature * way;
    const double pull = curvature * std::min(1 + tightness + tightness * tightness, kMostTightening);
    return lean > 0 ? pull / (1 + lean) : pull * (1 - lean);
}

inline double pullOn(const road::Road& road, int segment) {
    return pullOf(road.curvature(segment), road.segment(segment).bank);
}

inline double pullAt(const road::Road& road, double distance) {
    return pullOn(road, road.indexAt(distance));
}

/// At its worst a car goes straight on, and leaves the road as fast as it was going.
constexpr double driftSpeed(double speed, double pull) {
    return speed * std::clamp(kDriftSeconds * speed * pull, -1.0, 1.0);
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
