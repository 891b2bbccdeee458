#pragma once

#include "game/screens/menus/track_screen.hpp"

namespace hairpin::screens {

/// Asks for a track and then a car for each player, and starts the race.
void setUpRace(App& app, Background background, modes::Mode mode, int players = 1);

/// Asks how many are playing, showing each one's controls, and goes on to set up their race.
void openSplitScreen(App& app, Background background);

/// A race for these players on the chosen track, by the settings' difficulty, rivals and catch-up.
modes::RaceConfig configFor(const App& app, modes::Mode mode, const TrackChoice& track,
                            std::vector<modes::Entrant> players);

}  // namespace hairpin::screens
