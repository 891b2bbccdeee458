#include "game/os/environment.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace hairpin::os {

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

}  // namespace hairpin::os
