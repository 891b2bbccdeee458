#pragma once

#include "game/modes/contest.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::ui {

/// The order of a race, in at most `rows` rows that always include the players.
void drawStandings(Canvas& canvas, draw::Rect area, const modes::Contest& contest, int rows);

}  // namespace hairpin::ui
