#pragma once

#include <array>
#include <cstdint>

#include "game/sim/race.hpp"

namespace hairpin::replay {

inline constexpr int kKeyframeTicks = 24;

/// How one vehicle looked at one moment, in whole steps of each quantity.
struct Keyframe {
    enum Channel : std::uint8_t {
        Speed,
        Distance,
        Offset,
        Brake,
        SidewaysSpeed,
        SteerSpeed,
        Slide,
        Throttle,
        Boosting,
        BoostCharge,
        Slipstream,
        OffRoad,
        ScrapeSide,
        Spin,
        Shielded,
        Tumbling,
        Height,
        Airborne,
        SlideHeld,
        Kicking,
        Slick,
    };
    static constexpr int kCarChannels = Slick + 1;
    /// Traffic has only the first few.
    static constexpr int kTrafficChannels = Brake + 1;

    struct Scale {
        int stepsPerUnit;
        int least;  ///< in steps
        int most;
    };
    static constexpr std::array<Scale, kCarChannels> kScales{{{10, -3000, 3000}, {100, -50'000'000, 500'000'000},
                                                              {50, -5000, 5000}, {2, 0, 2},
                                                              {5, -2500, 2500},  {1, -50, 50},
                                                              {8, -8, 8},        {2, 0, 2},
                                                              {1, 0, 1},         {16, 0, 48},
                                                              {4, 0, 4},         {4, 0, 4},
                                                              {1, -1, 1},        {64, 0, 64},
                                                              {1, 0, 1},         {1, 0, 1},
                                                              {25, 0, 2500},     {1, 0, 1},
                                                              {10, 0, 100},      {1, 0, 1},
                                                              {1, 0, 1}}};

    static Keyframe of(const sim::Car& car);
    static Keyframe of(const sim::TrafficVehicle& vehicle);

    /// In metres and seconds, or as a share.
    double operator[](Channel channel) const {
        return static_cast<double>(steps[channel]) / kScales[channel].stepsPerUnit;
    }
    void set(Channel channel, double value);

    friend bool operator==(const Keyframe&, const Keyframe&) = default;

    std::array<std::int32_t, kCarChannels> steps{};
};

/// A moment between two keyframes of one vehicle. Its place follows the Hermite curve through theirs.
struct Tween {
    Keyframe from;
    Keyframe to;
    double seconds = 0;  ///< from the one to the other
    double share = 0;    ///< of the way

    double distance() const;
    double offset() const;
    double linear(Keyframe::Channel channel) const { return road::mix(from[channel], to[channel], share); }
    double nearest(Keyframe::Channel channel) const { return (share < 0.5 ? from : to)[channel]; }

    /// Sets all that keyframes hold, and leaves the rest.
    void applyTo(sim::Car& car) const;
    void applyTo(sim::TrafficVehicle& vehicle) const;
};

}  // namespace hairpin::replay
