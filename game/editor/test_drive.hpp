#pragma once

#include "game/render/scene.hpp"
#include "game/screens/app.hpp"

namespace hairpin::editor {

/// Puts the player's car on the road at `distance`, over the editor, until Esc. It sets no records.
void startTestDrive(screens::App& app, std::shared_ptr<const render::Scene> scene, double distance);

}  // namespace hairpin::editor
