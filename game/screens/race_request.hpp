#pragma once

#include <filesystem>
#include <functional>

#include "game/modes/contest.hpp"
#include "game/render/scene.hpp"
#include "game/screens/app.hpp"

namespace hairpin::screens {

/// All that is needed to start a race on this machine.
struct RaceRequest {
    std::shared_ptr<const render::Scene> scene;
    modes::RaceConfig config;  ///< its players, in grid order, take seats 0 to 3 at the controls
    road::ImportOptions importOptions;
    std::filesystem::path ghostFile;   ///< a replay to race in a time trial, instead of the player's best
    std::filesystem::path recordFile;  ///< where to save the replay, besides the user's replays
    std::filesystem::path telemetryFile;
    /// If set, the results offer to go on instead of to leave; this is called once the race's screen has closed.
    std::function<void(const modes::Contest&)> onContinue;
    bool oneAttempt = false;  ///< it can't be restarted, as in a cup
};

/// Opens the race on top of the app's screens. Leaving it returns to the screen below, if there is one.
void startRace(App& app, RaceRequest request);

}  // namespace hairpin::screens
