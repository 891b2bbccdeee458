#pragma once

#include "game/themes/theme_source.hpp"

namespace hairpin::themes {

/// Reads the drawings and sprites that a theme file in the folder `path` lists. Each kind replaces an inherited one of
/// its name.
void readThemePictures(road::TomlTable& root, const std::filesystem::path& path, ThemeSource& source,
                       road::Diagnostics& diagnostics);

}  // namespace hairpin::themes
