#pragma once

#include <algorithm>
#include <array>

#include "game/sim/race.hpp"

namespace hairpin::sim {

/// For the rev counter and the engine's note. It has no effect on the driving.
struct EngineState {
    int gear = 1;
    double revs = 0;  ///< 0 at a standstill to 1 at the limiter
};

inline EngineState engineState(const Car& car, bool onGrid) {
    constexpr double kIdle = 0.14;
    if (onGrid) return {1, kIdle + 0.7 * car.input.throttle()};
    constexpr std::array<double, 6> kShareOfTopSpeed{0.24, 0.41, 0.58, 0.75, 0.9, 1.16};
    const double share = car.speed / car.handling.topSpeed;
    const auto gear = std::lower_bound(kShareOfTopSpeed.begin(), kShareOfTopSpeed.end() - 1, share);
    return {static_cast<int>(gear - kShareOfTopSpeed.begin()) + 1, std::clamp(0.96 * share / *gear, kIdle, 1.0)};
}

}  // namespace hairpin::sim
