#pragma once

#include "game/screens/career/loaded_career.hpp"
#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// Asks for a car, lets the rival of a duel speak, and races. Stars are saved as they are won.
void enterEvent(App& app, const Background& background, const std::shared_ptr<const LoadedCareer>& loaded,
                const career::Event& event);

}  // namespace hairpin::screens
