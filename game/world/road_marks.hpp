#pragma once

#include <array>

#include "game/world/shot.hpp"
#include "game/world/vehicle.hpp"

namespace hairpin::world {

/// What lies flat on the road: painted after the ground under it, and before whatever stands on it.

/// A patch between two points, each a distance and an offset.
void paintPatch(const Shot& shot, road::Vec2 from, road::Vec2 to, double halfWidth, gfx::Color color);

inline constexpr double kTimingLineLength = 3.6;
/// The chequered line that starts at a distance.
void paintTimingLine(const Shot& shot, double distance);

/// The metres ahead of a car at which each part of its pool of light begins and ends.
inline constexpr std::array<double, 8> kBeamReaches{1.5, 4, 8, 14, 22, 34, 52, 80};
void paintBeam(const Shot& shot, const Vehicle& vehicle, double distance, std::size_t part, float strength);

/// The streaks that a car's rear lamps leave on a wet road.
void paintReflections(const Shot& shot, const Vehicle& vehicle, double distance);

}  // namespace hairpin::world
