#pragma once

#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// Lists the built-in tours and the user's, with their maps and high scores.
void openTours(App& app, Background background);

}  // namespace hairpin::screens
