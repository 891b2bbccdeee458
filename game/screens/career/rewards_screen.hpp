#pragma once

#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// What the career's stars have won, and what is left.
void openRewards(App& app, Background background);

}  // namespace hairpin::screens
