#pragma once

#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// The list of all that can be done, with its first entry selected, or else Quit.
void openMainMenu(App& app, Background background, bool atQuit = false);

}  // namespace hairpin::screens
