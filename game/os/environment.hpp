#pragma once

#include <filesystem>

namespace hairpin::os {

/// Sets an environment variable unless the user has.
void setDefaultVariable(const char* name, const char* value);

/// $HOME, or failing that the account's own. It is always absolute, though it may not exist.
std::filesystem::path homeFolder();

/// Where this user's programs keep their files of each kind.
std::filesystem::path dataHome();
std::filesystem::path configHome();
std::filesystem::path cacheHome();

}  // namespace hairpin::os
