#pragma once

#include "game/themes/svg/style.hpp"
#include "road/svg/path_data.hpp"

namespace hairpin::themes::svg {

/// How far a chord may miss a curve, before the style's transform.
double toleranceOf(const Style& style);

/// A path's `d` as straight lines. Throws Malformed.
std::vector<Subpath> flattened(std::string_view data, double tolerance);

/// Before the style's transform. Nothing for an element that is not a shape. Throws Malformed.
std::optional<std::vector<Subpath>> outlineOf(Element element, const Style& style, const SourceTree& document);

}  // namespace hairpin::themes::svg
