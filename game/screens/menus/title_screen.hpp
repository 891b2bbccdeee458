#pragma once

#include "game/screens/menus/main_menu.hpp"

namespace hairpin::screens {

/// The game's first page: the logo over a race, leading to the main menu.
void openTitle(App& app, std::vector<ExtraEntry> extras = {});

}  // namespace hairpin::screens
