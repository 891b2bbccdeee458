#pragma once

#include <string_view>

#include "game/sim/handling.hpp"

namespace hairpin::content {

/// Whether a car handles exactly as the one of that id was shipped with a version of the rules.
bool isStock(std::string_view id, const sim::Handling& handling, int rulesVersion);

}  // namespace hairpin::content
