#pragma once

#include "game/ui/canvas.hpp"

namespace hairpin::ui {

/// One that is not won is a dark outline.
void drawStar(Canvas& canvas, gfx::Point centre, float radius, bool won);
void drawPadlock(Canvas& canvas, gfx::Point centre, float size, gfx::Color color);

}  // namespace hairpin::ui
