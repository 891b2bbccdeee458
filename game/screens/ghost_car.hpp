#pragma once

#include "game/replay/ghost.hpp"
#include "game/screens/race_presenter.hpp"

namespace hairpin::screens {

/// Adds a ghost to this frame, as far into its lap as the first player is into theirs.
void showGhost(App& app, RacePresenter& presenter, const modes::Contest& contest, const replay::Ghost& ghost,
               gfx::Color paint);

}  // namespace hairpin::screens
