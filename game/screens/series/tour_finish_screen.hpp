#pragma once

#include "game/screens/race_request.hpp"

namespace hairpin::screens {

/// Like startRace(), for a tour's scene and a modes::tourConfig(): its results lead on to the finish scene and the
/// high scores.
void startTour(App& app, RaceRequest request);

}  // namespace hairpin::screens
