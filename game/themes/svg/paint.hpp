#pragma once

#include "game/themes/svg/style.hpp"

namespace hairpin::themes::svg {

/// What a `fill` or `stroke` means for a shape with the given bounds, before its transform. Throws Malformed.
Paint paintOf(std::string_view value, double opacity, Box bounds, const Style& style, SourceTree& document);

}  // namespace hairpin::themes::svg
