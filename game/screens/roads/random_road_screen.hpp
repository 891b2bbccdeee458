#pragma once

#include <filesystem>

#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// Opens a track file in the editor, which is a higher layer.
using EditTrack = std::function<void(App&, const std::filesystem::path&)>;

/// A generated road, to race in any mode, keep or edit.
void openRandomRoad(App& app, Background background, EditTrack edit);

}  // namespace hairpin::screens
