#pragma once

#include "game/screens/app.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::screens {

/// The keys, for the start of a first race, and of every split-screen one.
void drawControlsCard(ui::Canvas& canvas, const App& app, int seats);

/// While a pad's control for it is being held.
void drawRestartHold(ui::Canvas& canvas, double share);

/// `share` is how much is left to go back through, and `cost` what rewinding gives up.
void drawRewindOverlay(ui::Canvas& canvas, double share, std::string_view cost);

}  // namespace hairpin::screens
