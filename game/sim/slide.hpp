#pragma once

#include "game/sim/race.hpp"

namespace hairpin::sim {

inline constexpr double kMinSlideSpeed = 11;
/// How long a slide must be held for each grade, from 1.
inline constexpr std::array kSlideGradeTicks{ticksIn(0.5), ticksIn(1.1), ticksIn(1.8)};
inline constexpr int kLongestChain = 5;
inline constexpr int kChainTicks = ticksIn(3.5);

/// 0 for none yet.
inline int slideGrade(const Car& car) {
    return static_cast<int>(std::count_if(kSlideGradeTicks.begin(), kSlideGradeTicks.end(),
                                          [&](int ticks) { return car.slideTicks >= ticks; }));
}

/// Swings the car into or out of a power slide, grades it, and pays for it when it ends.
void updateSlide(Car& car, Input input, double drift, Reporter report);

/// Loses the slide that is under way, and the chain.
inline void spoilSlide(Car& car) {
    car.slideTicks = car.chain = car.chainTicks = 0;
}

}  // namespace hairpin::sim
