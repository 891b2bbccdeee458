#pragma once

#include <optional>
#include <string_view>

#include "game/gfx/color.hpp"

/// The values of SVG that only pictures need. The others are in road/svg.
namespace hairpin::themes::svg {

/// `#rgb` or `#rrggbb`.
std::optional<gfx::Color> hexColor(std::string_view text);
/// Any colour of CSS that editors write: by name, as rgb() or hsl(), or with an alpha. Throws Malformed.
gfx::Color parseColor(std::string_view text, gfx::Color current);

}  // namespace hairpin::themes::svg
