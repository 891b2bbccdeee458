#include "game/content/folders.hpp"

#include <cstdlib>

namespace hairpin::content {
namespace {

std::filesystem::path pathFromEnvironment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

/// The XDG specification says to ignore a relative path.
std::filesystem::path xdgFolder(const char* variable, const char* underHome) {
    const std::filesystem::path folder = pathFromEnvironment(variable);
    return (folder.is_absolute() ? folder : pathFromEnvironment("HOME") / underHome) / "hairpin";
}

std::filesystem::path installedDataFolder() {
    return HAIRPIN_SOURCE_DIR;
}

}  // namespace

std::filesystem::path assetsFolder() {
    return installedDataFolder() / "assets";
}

std::filesystem::path builtInLevelsFolder() {
    return installedDataFolder() / "levels";
}

std::filesystem::path userDataFolder() {
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path userConfigFolder() {
    return xdgFolder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path userCacheFolder() {
    return xdgFolder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path userLevelsFolder() {
    return userDataFolder() / "levels";
}

}  // namespace hairpin::content
