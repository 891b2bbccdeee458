#pragma once

#include "game/screens/career/loaded_career.hpp"
#include "game/ui/minimap.hpp"

namespace hairpin::screens {

/// What an event is, and its goals; or what it takes to open it.
void drawEventCard(ui::Canvas& canvas, gfx::Rect card, const career::Career& career, const career::Event& event,
                   const career::Progress& progress, ui::Minimap& map);

}  // namespace hairpin::screens
