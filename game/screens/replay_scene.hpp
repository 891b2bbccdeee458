#pragma once

#include "game/render/scene.hpp"
#include "game/replay/replay.hpp"

namespace hairpin::screens {

/// The replay's track in its theme. A custom theme is looked for among the user's levels; without it a built-in one
/// stands in, with a warning. Null if there were errors.
std::shared_ptr<const render::Scene> sceneOfReplay(const replay::Replay& replay, road::Diagnostics& diagnostics);

}  // namespace hairpin::screens
