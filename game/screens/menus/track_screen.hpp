#pragma once

#include "game/modes/race_config.hpp"
#include "game/screens/ghost_choice.hpp"
#include "game/screens/menu_screen.hpp"
#include "game/world/scene.hpp"

namespace hairpin::screens {

/// The difficulty and the number of rivals are in the profile's settings.
struct TrackChoice {
    std::shared_ptr<const world::Scene> scene;
    int laps = 1;
    Background background;  ///< a race on the track, for the next page
    GhostChoice ghost = GhostChoice::Faster;
};

/// Opens the list of built-in and custom levels. It stays open under whatever `onChosen` opens, so that going back
/// returns to it; call app.pop() there to close it instead.
void chooseTrack(App& app, Background background, modes::Mode mode, std::function<void(const TrackChoice&)> onChosen);

}  // namespace hairpin::screens
