#pragma once

#include "game/modes/race_config.hpp"
#include "game/ui/canvas.hpp"
#include "game/world/garage.hpp"

namespace hairpin::screens {

/// A car that is still to be won is only a shadow.
enum class OnTurntable : std::uint8_t { Car, Shadow, Nothing };

/// At the foot of an area, `seconds` after the car swung in.
void drawOnTurntable(ui::Canvas& canvas, gfx::Rect area, world::Garage& garage, const modes::Entrant& entrant,
                     double seconds, OnTurntable what = OnTurntable::Car);

}  // namespace hairpin::screens
