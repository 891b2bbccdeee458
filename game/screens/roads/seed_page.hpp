#pragma once

#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// Asks for a seed, typed or dialled. `typed` is what was typed to open it; without that, it shows `seed`.
/// The page closes before it calls `onChosen`.
void askForSeed(App& app, Background background, int seed, std::string_view typed, std::function<void(int)> onChosen);

}  // namespace hairpin::screens
