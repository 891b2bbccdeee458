#pragma once

#include "game/reference/usage.hpp"

namespace hairpin::reference {

/// Scripts that complete commands, flags, choices, files and the names of levels.
std::string bashCompletion(const Program& program);
std::string zshCompletion(const Program& program);
std::string fishCompletion(const Program& program);

}  // namespace hairpin::reference
