#pragma once

#include <functional>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace hairpin::road::svg {

/// A value from a list such as `fill: none; stroke: red`.
std::optional<std::string_view> declared(std::string_view style, std::string_view name);
/// A property from the element's `style`, or else its attribute of that name. Nothing for `inherit`.
std::optional<std::string_view> property(pugi::xml_node element, std::string_view name);

/// Gives one of an element's lengths by name, or the fallback if it has none.
using LengthReader = std::function<double(std::string_view name, double fallback)>;

/// Any shape, as a path's `d`. Nothing for an element that is not a shape. Throws Malformed.
std::optional<std::string> pathDataOf(pugi::xml_node element, const LengthReader& lengthOf);

}  // namespace hairpin::road::svg
