#pragma once

#include <functional>
#include <string>

#include "game/screens/app.hpp"
#include "game/world/scene.hpp"

namespace hairpin::editor {

/// Puts the player's car on the road at `distance`, over the editor, until Esc. It sets no records, but
/// `onAuthorLap` is given each whole lap that beats the track's `author_lap`, as that key's text.
void startTestDrive(screens::App& app, std::shared_ptr<const world::Scene> scene, double distance,
                    std::function<void(std::string)> onAuthorLap = {});

}  // namespace hairpin::editor
