#include "game/content/folders.hpp"

#include <cstdlib>
#include <fstream>

#include "game/os/environment.hpp"
#include "game/os/program_file.hpp"

namespace hairpin::content {
namespace {

std::filesystem::path pathFromEnvironment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

/// The XDG specification says to ignore a relative path.
std::filesystem::path xdgFolder(const char* variable, const char* underHome) {
    const std::filesystem::path folder = pathFromEnvironment(variable);
    return (folder.is_absolute() ? folder : os::homeFolder() / underHome) / "hairpin";
}

/// No absolute path is compiled in, so an installed game can be moved. A build folder has a file that names the
/// checkout.
std::filesystem::path findDataFolder() {
    const std::filesystem::path beside = os::programFile().parent_path();
    std::ifstream pointer(beside / "hairpin-data.txt");
    if (std::string checkout; std::getline(pointer, checkout)) return checkout;
    return (beside / HAIRPIN_DATA_FROM_PROGRAM).lexically_normal();
}

const std::filesystem::path& installedDataFolder() {
    static const std::filesystem::path folder = findDataFolder();
    return folder;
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

std::filesystem::path userCarsFolder() {
    return userDataFolder() / "cars";
}

}  // namespace hairpin::content
