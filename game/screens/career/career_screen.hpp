#pragma once

#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// The map of the game's own career, or first a list if the player has others.
void openCareers(App& app, Background background);

}  // namespace hairpin::screens
