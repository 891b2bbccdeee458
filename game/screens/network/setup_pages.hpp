#pragma once

#include "game/screens/menus/track_screen.hpp"

namespace hairpin::screens {

/// Asks for a track, and goes on to the host's page.
void openHost(App& app, Background background);
/// Asks who may join, on which port, and for what race. Nothing listens until the player confirms.
void openHostPage(App& app, const TrackChoice& track);

/// Asks for a server's address, and joins it.
void openJoin(App& app, Background background);

}  // namespace hairpin::screens
