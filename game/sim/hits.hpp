#pragma once

#include "game/sim/race.hpp"

namespace hairpin::sim {

enum class Blow : std::uint8_t { Knock, Spin, Tumble };

/// What a hit at a speed does, where `spinning` is the least that spins the car.
Blow blowAt(double speed, double spinning);

/// Whether this is a hit of its own, and not more of a contact that the car is already in.
bool isNewHit(const Car& car, double closingSpeed, int side);

/// Counts a hit, and spins the car if it was hard. `side` is where it came from: -1, 1, or 0 for in line.
void registerHit(Race& race, int index, double closingSpeed, int side, Blow blow = Blow::Knock);

/// One tick of a spin or a tumble. The driver has no say: the car slows and comes back onto the road.
void spin(Car& car, const road::Road& road);

/// Puts a car that is making no progress under throttle back on the road, rolling and for a while untouchable.
void rescueIfStalled(Race& race, int index, const road::Road& road);

}  // namespace hairpin::sim
