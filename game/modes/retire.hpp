#pragma once

#include "game/ai/car_control.hpp"

namespace hairpin::modes {

/// For one tick of a car whose race is over: it pulls up at the edge of the road, and touches nothing.
inline void retire(sim::Car& car, sim::Input& input, const road::Road& road) {
    constexpr double kGentleBrake = 0.55;
    constexpr double kKerbGap = 1.5;
    car.shieldTicks = std::max(car.shieldTicks, 2);
    const double edge = std::copysign(road.widthAt(car.distance) / 2 - kKerbGap, car.offset);
    input = sim::Input({.steer = ai::steerTowards(car, road, edge, 0, sim::kTickSeconds), .brake = kGentleBrake});
}

}  // namespace hairpin::modes
