#pragma once

#include "game/screens/app.hpp"

namespace hairpin::screens {

/// The game's first page: the logo over a race, leading to the main menu.
void openTitle(App& app);

}  // namespace hairpin::screens
