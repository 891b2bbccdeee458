#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

#include "game/modes/contest.hpp"
#include "game/replay/replay.hpp"
#include "game/screens/app.hpp"
#include "game/screens/ghost_choice.hpp"
#include "game/world/scene.hpp"
#include "road/math/random.hpp"

namespace hairpin::screens {

/// All that is needed to start a race on this machine.
struct RaceRequest {
    std::shared_ptr<const world::Scene> scene;
    modes::RaceConfig config;  ///< its players, in grid order, take seats 0 to 3 at the controls
    road::ImportOptions importOptions;
    std::filesystem::path ghostFile;  ///< a replay to race in a time trial, instead of the player's best
    /// If set, is given each go as it ends or is given up: its replay, unless its road was edited.
    std::function<void(const std::optional<replay::Replay>& replay, bool finished)> onGoEnded;
    /// If set, is called every frame with a word for what the game is doing.
    std::function<void(const modes::Contest& contest, std::string_view state)> onFrame;
    /// If set, the results offer to go on instead of to leave; this is called once the race's screen has closed.
    std::function<void(const modes::Contest&)> onContinue;
    /// If set, draws over the race, and in place of the results' verdict, `age` seconds after they opened.
    std::function<void(ui::Canvas&, const modes::Contest&)> drawOverlay;
    std::function<void(ui::Canvas&, gfx::Rect card, const modes::Contest&, double age)> drawVerdict;
    bool oneAttempt = false;  ///< it can't be restarted, as in a cup
    bool fixedSeed = false;
    GhostChoice ghostChoice = GhostChoice::Faster;

    /// For another go: new traffic, and new luck for the rivals.
    void dealAgain() {
        if (!fixedSeed) config.seed = road::Random(config.seed).next();
    }
};

/// Opens the race on top of the app's screens. Leaving it returns to the screen below, if there is one.
void startRace(App& app, RaceRequest request);

}  // namespace hairpin::screens
