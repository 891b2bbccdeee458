#pragma once

#include "game/sim/gearbox.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::ui {

/// The dial with revs, speed and gear, and the boost charges under it.
void drawRevCounter(Canvas& canvas, gfx::Point centre, const sim::Car& car, sim::EngineState engine, bool miles);

}  // namespace hairpin::ui
