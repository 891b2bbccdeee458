#pragma once

#include "game/themes/svg/style.hpp"

namespace hairpin::themes::svg {

/// What a `fill` or `stroke` means for a shape with the given bounds, before its transform. Nothing, with a warning,
/// for a pattern. Throws Malformed.
std::optional<Paint> paintOf(std::string_view value, double opacity, Box bounds, const Style& style,
                             SourceTree& document);

/// Whether a gradient's first and last colours, worked out at the shape's corners alone, will do for it.
bool cornersSuffice(const Paint& paint, const std::vector<Contour>& contours);

}  // namespace hairpin::themes::svg
