#pragma once

#include "game/art/svg/style.hpp"

namespace hairpin::art::svg {

/// What a `fill` or `stroke` means for a shape with the given bounds, before its transform. Throws Malformed.
Paint paintOf(std::string_view value, double opacity, Box bounds, const Style& style, Document& document);

}  // namespace hairpin::art::svg
