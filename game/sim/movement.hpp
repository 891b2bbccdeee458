#pragma once

#include "game/sim/race.hpp"

namespace hairpin::sim {

inline constexpr double kFullSteeringSpeed = 11;
/// Metres a second that a shove loses each second.
inline constexpr double kShoveFade = 22;

inline void earnBoost(Car& car, double charges) {
    car.boostCharge = std::min<double>(car.boostCharge + charges, kBoostCharges);
}

inline void giveKick(Car& car, double seconds) {
    car.kickTicks = std::max(car.kickTicks, ticksIn(seconds));
}

inline Grip gripUnder(const Car& car, const road::Road& road) {
    constexpr Grip kOnOil{0.4, 0.25, 0.3, 0.4};
    return car.slickTicks > 0 ? kOnOil : gripOn(road.segmentAt(car.distance).surface, car.handling);
}

inline bool onKerb(const Car& car, const road::Road& road) {
    return car.offRoad < 1 && !car.airborne() &&
           std::abs(car.offset) + car.halfWidth > road.widthAt(car.distance) / 2 + 0.15;
}

/// 0 to 1: how much the tyres are slipping, for smoke, marks and squeal.
inline double tyreSlip(const Car& car) {
    if (car.airborne()) return 0;
    const double locking = car.input.brake() > 0.7 ? 0.5 * road::ramp(car.speed, 10.0, 45.0) : 0;
    const double wheelspin = car.speed > 0 ? 0.8 * car.input.throttle() * road::ramp(car.speed, 16.0, 5.0) : 0;
    return std::max({std::abs(car.slide), locking, wheelspin, car.spinTicks > 0 || car.slickTicks > 0 ? 1.0 : 0.0});
}

/// Metres driven for each metre of the centreline: the inside of a bend is the shorter way round.
inline double stretchAt(const Body& body, const road::Road& road) {
    return std::clamp(1 - road.curvatureAt(body.distance) * body.offset, 0.8, 1.25);
}

/// Moves a car for one tick as if no vehicle were on the road, and nothing beside it.
void moveCar(Car& car, const road::Road& road, Input input, Reporter report = {});

/// The fastest that the car can now be steered sideways.
double steeringLimit(const Car& car, const Grip& grip);

}  // namespace hairpin::sim
