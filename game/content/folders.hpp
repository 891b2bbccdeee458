#pragma once

#include <filesystem>

namespace hairpin::content {

std::filesystem::path assetsFolder();
std::filesystem::path builtInLevelsFolder();
/// $XDG_DATA_HOME/hairpin. It may not exist yet.
std::filesystem::path userDataFolder();
/// $XDG_CONFIG_HOME/hairpin. It may not exist yet.
std::filesystem::path userConfigFolder();
/// $XDG_CACHE_HOME/hairpin. It may not exist yet.
std::filesystem::path userCacheFolder();
std::filesystem::path userLevelsFolder();
std::filesystem::path userCarsFolder();

}  // namespace hairpin::content
