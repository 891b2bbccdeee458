#pragma once

#include <filesystem>

#include "game/replay/replay.hpp"
#include "game/screens/app.hpp"
#include "game/world/scene.hpp"

namespace hairpin::screens {

/// Opens the viewer on top of the app's screens. If the replay's track can't be built, a notice says so instead.
/// `nearby` is a further folder that may have its theme.
void watchReplay(App& app, replay::Replay replay, const std::filesystem::path& nearby = {});
/// The same in a scene of the replay's road that is already loaded, which saves holding it twice.
/// `loading` has what was found in loading it, of which the last is shown.
void watchReplayIn(App& app, replay::Replay replay, std::shared_ptr<const world::Scene> scene,
                   const road::Diagnostics& loading = road::Diagnostics());

}  // namespace hairpin::screens
