#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace hairpin::editor {

/// As the track would name them: the built-in themes, and then the theme files in and a little under its folder.
std::vector<std::string> themesOnOffer(const std::filesystem::path& track);

}  // namespace hairpin::editor
