#pragma once

#include <optional>

#include "game/world/shot.hpp"
#include "game/world/vehicle.hpp"

namespace hairpin::world {

/// Where a vehicle is drawn: on the driven road, or on another part of the road beside it.
struct VehiclePlace {
    double distance = 0;
    double offset = 0;
    double rise = 0;     ///< over the driven road's edge
    double heading = 0;  ///< radians to the right of the driven road's
    float presence = 1;
    bool onDrivenRoad = true;
};

/// Nothing if the vehicle is not on the piece, which lies `lap` metres on from its own distance.
std::optional<VehiclePlace> placeOnPiece(const Shot& shot, const RoadPiece& piece, double lap, const Vehicle& vehicle);

void paintVehicle(const Shot& shot, const Vehicle& vehicle, const VehiclePlace& place);

}  // namespace hairpin::world
