#pragma once

#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// Lists the built-in cups and the user's, to start or to resume.
void openCups(App& app, Background background);

}  // namespace hairpin::screens
