#pragma once

#include <filesystem>

#include "game/replay/replay.hpp"
#include "game/world/scene.hpp"

namespace hairpin::screens {

/// The replay's track in its theme. A custom theme is looked for in and under the user's levels folder, and in
/// `nearby`; without it a built-in one stands in, with a warning. Null if there were errors.
std::shared_ptr<const world::Scene> sceneOfReplay(const replay::Replay& replay, road::Diagnostics& diagnostics,
                                                  const std::filesystem::path& nearby = {});

}  // namespace hairpin::screens
