#pragma once

#include <optional>

#include "game/sim/race.hpp"
#include "game/world/effects.hpp"
#include "game/world/vehicle.hpp"

namespace hairpin::world {

/// For each grade of slide, as 0xRRGGBB.
inline constexpr std::array<std::uint32_t, 3> kGradeColors{0x35d6ff, 0xffb020, 0xff4fd8};

/// Smoke, dust, spray and scraping sparks for `seconds` of driving. `due` carries part of a puff to the next frame.
void shedPuffs(Effects& effects, const Scene& scene, const sim::Car& car, const Vehicle& vehicle, double seconds,
               double& due);

/// `from` is where the last marks ended, if the tyres were slipping then.
void leaveSkidMarks(Effects& effects, const sim::Car& car, const Vehicle& vehicle, std::optional<road::Vec2>& from);

/// `side` is where the car was hit, and `force` runs from 0 to 1.
void burstOfSparks(Effects& effects, const sim::Car& car, int side, double force);

/// The splash of a puddle, or the glitter of a token.
void burstOfItem(Effects& effects, const Scene& scene, const sim::Car& car, road::ItemKind kind);

}  // namespace hairpin::world
