#pragma once

#include "game/screens/menus/preview.hpp"

namespace hairpin::screens {

/// A track's summary, with its medals and the player's records in that class of race.
void drawTrackCard(ui::Canvas& canvas, gfx::Rect area, Preview& shown, save::Profile& profile,
                   const save::RaceClass& race);

}  // namespace hairpin::screens
