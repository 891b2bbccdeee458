#pragma once

#include <filesystem>

namespace hairpin::os {

/// The running program's own file, through any links. Throws std::runtime_error if the system won't say.
std::filesystem::path programFile();

}  // namespace hairpin::os
