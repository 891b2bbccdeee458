#pragma once

#include "game/art/theme_source.hpp"

namespace hairpin::art {

/// Nothing if the value is absent or, with an error, if it is not "#rgb" or "#rrggbb".
std::optional<draw::Color> readThemeColor(const road::TomlValue& value);

/// Lays a theme file's [sky] and [palette] over the inherited ones.
void readThemeColors(road::TomlTable& root, ThemeSource& source);

}  // namespace hairpin::art
