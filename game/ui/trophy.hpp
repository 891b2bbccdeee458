#pragma once

#include "game/ui/medal.hpp"

namespace hairpin::ui {

/// None for any place but the first three.
modes::Medal medalForPlace(int place);

/// A two-handled cup in the medal's metal, numbered like it, standing on `foot`.
void drawTrophy(Canvas& canvas, gfx::Point foot, float height, modes::Medal medal);

/// The mark on a trophy that was won with rewinds, in letters `size` high.
void drawAssistedTag(Canvas& canvas, gfx::Point centre, float size);

}  // namespace hairpin::ui
