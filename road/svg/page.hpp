#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string_view>

#include "road/math/vec2.hpp"

/// Lengths with units, and the page that they are measured on. All of it throws Malformed.
namespace hairpin::road::svg {

/// One of an element's lengths, in any unit. Percentages are of the `page`.
double pixelsOf(pugi::xml_node element, std::string_view name, double fallback, Vec2 page);

struct ViewBox {
    Vec2 corner;
    Vec2 size;
};

std::optional<ViewBox> viewBoxOf(pugi::xml_node element);

/// In the drawing's own units; 0 where it doesn't say.
Vec2 pageSizeOf(pugi::xml_node root);

}  // namespace hairpin::road::svg
