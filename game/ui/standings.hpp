#pragma once

#include "game/modes/contest.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::ui {

/// One line of a table: the place, the driver, the car and a result at the right.
void drawStandingsRow(Canvas& canvas, gfx::Rect row, const modes::Entrant& entrant, int position,
                      std::string_view result);

/// The order of a race, in at most `rows` rows that always include the players. Once it has `ended`, a car that
/// hasn't finished is out.
void drawStandings(Canvas& canvas, gfx::Rect area, const modes::Contest& contest, int rows, bool ended = false);

}  // namespace hairpin::ui
