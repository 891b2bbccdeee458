#pragma once

#include "game/cli/reference/usage.hpp"

namespace hairpin::cli::reference {

/// Scripts that complete commands, flags, choices, files and the names of levels.
std::string bashCompletion(const Program& program);
std::string zshCompletion(const Program& program);
std::string fishCompletion(const Program& program);

}  // namespace hairpin::cli::reference
