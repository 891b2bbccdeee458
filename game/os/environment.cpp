#include "game/os/environment.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace hairpin::os {
namespace {

/// The XDG specification says to ignore a relative path.
std::filesystem::path xdgFolder(const char* variable, const char* underHome) {
    const char* folder = std::getenv(variable);
    return folder != nullptr && folder[0] == '/' ? folder : homeFolder() / underHome;
}

}  // namespace

void setDefaultVariable(const char* name, const char* value) {
    ::setenv(name, value, 0);
}

std::filesystem::path homeFolder() {
    if (const char* home = std::getenv("HOME"); home != nullptr && home[0] == '/') return home;
    static const std::filesystem::path kAccountsHome = [] {
        const passwd* account = ::getpwuid(::getuid());
        return account != nullptr && account->pw_dir[0] == '/' ? account->pw_dir : "/nonexistent";
    }();
    return kAccountsHome;
}

std::filesystem::path dataHome() {
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path configHome() {
    return xdgFolder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path cacheHome() {
    return xdgFolder("XDG_CACHE_HOME", ".cache");
}

}  // namespace hairpin::os
