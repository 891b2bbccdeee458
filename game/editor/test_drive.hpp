#pragma once

#include "game/screens/app.hpp"
#include "game/world/scene.hpp"

namespace hairpin::editor {

/// Puts the player's car on the road at `distance`, over the editor, until Esc. It sets no records.
void startTestDrive(screens::App& app, std::shared_ptr<const world::Scene> scene, double distance);

}  // namespace hairpin::editor
