#pragma once

#include <filesystem>
#include <optional>

#include "game/screens/app.hpp"
#include "road/track/read_track.hpp"

namespace hairpin::editor {

/// Opens the editor on top of the app's screens, with a track file or else a starter track.
void openEditor(screens::App& app, const std::optional<std::filesystem::path>& file,
                const road::ImportOptions& options = {});

}  // namespace hairpin::editor
