#pragma once

#include "game/reference/usage.hpp"

namespace hairpin::reference {

/// In roff, for section 6.
std::string manualPage(const Program& program);

}  // namespace hairpin::reference
