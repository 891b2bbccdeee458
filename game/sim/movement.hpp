#pragma once

#include "game/sim/race.hpp"

namespace hairpin::sim {

inline constexpr double kFullSteeringSpeed = 15;
inline constexpr double kMinSlideSpeed = 18;

inline bool onKerb(const Car& car, const road::Road& road) {
    return car.offRoad < 1 && std::abs(car.offset) + car.halfWidth > road.widthAt(car.distance) / 2 + 0.15;
}

/// 0 to 1: how much the tyres are slipping, for smoke, marks and squeal.
inline double tyreSlip(const Car& car) {
    const double locking = car.input.brake() > 0.7 ? 0.5 * road::ramp(car.speed, 10.0, 45.0) : 0;
    const double wheelspin = car.speed > 0 ? 0.8 * car.input.throttle() * road::ramp(car.speed, 16.0, 5.0) : 0;
    return std::max({std::abs(car.slide), locking, wheelspin, car.spinTicks > 0 ? 1.0 : 0.0});
}

/// Metres driven for each metre of the centreline: the inside of a bend is the shorter way round.
inline double stretchAt(const Body& body, const road::Road& road) {
    return std::clamp(1 - road.curvatureAt(body.distance) * body.offset, 0.8, 1.25);
}

/// Moves a car for one tick as if nothing else were on or beside the road.
void moveCar(Car& car, const road::Road& road, Input input);

/// The fastest that the car can now be steered sideways.
double steeringLimit(const Car& car, const Grip& grip);

/// Whether this is a hit of its own, and not more of a contact that the car is already in.
bool isNewHit(const Car& car, double closingSpeed, int side);

/// Counts a hit, and spins the car if it was hard. `side` is where it came from: -1, 1, or 0 for in line.
void registerHit(Race& race, int index, double closingSpeed, int side, bool hard);

/// Puts a car that is making no progress under throttle back on the road, rolling and for a while untouchable.
void rescueIfStalled(Race& race, int index, const road::Road& road);

}  // namespace hairpin::sim
