#pragma once

#include "game/screens/race/race_screen.hpp"

namespace hairpin::screens {

/// Opens on top of the race, which must be the top screen.
void openResults(App& app, RaceScreen& race);

}  // namespace hairpin::screens
