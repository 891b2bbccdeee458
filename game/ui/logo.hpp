#pragma once

#include "game/ui/canvas.hpp"

namespace hairpin::ui {

/// The game's name in chrome, inside the kerb of a hairpin bend, whose stripes run with the clock.
/// It is about a quarter as high as it is wide.
void drawLogo(Canvas& canvas, gfx::Point centre, float width, double clock);

}  // namespace hairpin::ui
