#include "game/content/folders.hpp"

#include <fstream>

#include "game/os/environment.hpp"
#include "game/os/program_file.hpp"

namespace hairpin::content {
namespace {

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
    return os::dataHome() / "hairpin";
}

std::filesystem::path userConfigFolder() {
    return os::configHome() / "hairpin";
}

std::filesystem::path userCacheFolder() {
    return os::cacheHome() / "hairpin";
}

std::filesystem::path userLevelsFolder() {
    return userDataFolder() / "levels";
}

std::filesystem::path userCarsFolder() {
    return userDataFolder() / "cars";
}

}  // namespace hairpin::content
