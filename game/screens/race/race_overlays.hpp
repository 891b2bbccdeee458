#pragma once

#include "game/input/bindings.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::screens {

/// The keys, for the start of a first race, and of every split-screen one.
void drawControlsCard(ui::Canvas& canvas, const input::Bindings& bindings, int seats);

/// `share` is how much is left to go back through, and `cost` what rewinding gives up.
void drawRewindOverlay(ui::Canvas& canvas, double share, std::string_view cost);

}  // namespace hairpin::screens
