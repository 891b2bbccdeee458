#pragma once

#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// Paints and liveries for each car, and the way to the rewards.
void openGarage(App& app, Background background);

}  // namespace hairpin::screens
