#pragma once

#include "game/sim/race.hpp"

namespace hairpin::sim {

/// In the air the pedals, the steering and a bend's drift all have this share of their effect.
inline constexpr double kAirControl = 0.3;
/// The wheels reach the road until the car is this far up.
inline constexpr double kSpringTravel = 0.2;

/// What a car rests on, over the road's own surface.
struct Footing {
    double height = 0;
    double slope = 0;
};

/// Where a car is on a ramp whose middle is at `rampDistance`.
Footing footingOn(const road::Item& ramp, double rampDistance, double distance, double offset);

/// Lets a body rise or fall for a moment. Height and climb are measured from the road, so a crest is an upward push.
/// Returns whether it is resting on its footing.
bool riseOrFall(double& height, double& climb, double speed, const road::Road& road, double distance, Footing footing,
                double seconds);

/// Launches, flies and lands a car.
void updateAir(Car& car, const road::Road& road, Footing footing, Reporter report);

}  // namespace hairpin::sim
