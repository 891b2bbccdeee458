#pragma once

#include "game/modes/championship.hpp"
#include "game/screens/app.hpp"

namespace hairpin::screens {

/// The top three of a finished cup, and the player's trophy if there is one.
void openPodium(App& app, std::string cupName, const modes::Championship& championship);

}  // namespace hairpin::screens
