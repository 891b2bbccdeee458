#pragma once

#include "game/sim/race.hpp"

namespace hairpin::modes {

/// Calls `visit(close)` for each vehicle of traffic that a car has just drawn level with, untouched.
template <typename Visit>
void forEachCleanPass(const sim::Race& before, const sim::Race& race, int index, const road::Road& road, Visit visit) {
    constexpr double kCloseGap = 1.1;
    const sim::Car& car = race.carSlots[index];
    if (car.shieldTicks > 0 || car.contactTicks > 0) return;
    for (int i = 0; i < race.trafficCount; ++i) {
        const sim::TrafficVehicle& vehicle = race.trafficSlots[i];
        const double gap = road.gap(car.distance, vehicle.distance);
        const double gapBefore = road.gap(before.carSlots[index].distance, before.trafficSlots[i].distance);
        if (gap > 0 || gapBefore <= 0 || gapBefore > car.halfLength) continue;
        visit(std::abs(vehicle.offset - car.offset) - vehicle.halfWidth - car.halfWidth < kCloseGap);
    }
}

}  // namespace hairpin::modes
