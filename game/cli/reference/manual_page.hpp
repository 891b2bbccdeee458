#pragma once

#include "game/cli/reference/usage.hpp"

namespace hairpin::cli::reference {

/// In roff, for section 6.
std::string manualPage(const Program& program);

}  // namespace hairpin::cli::reference
