#pragma once

#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// Lists the files in the user's replays folder, to watch or to race as a ghost.
void openReplays(App& app, Background background);

}  // namespace hairpin::screens
