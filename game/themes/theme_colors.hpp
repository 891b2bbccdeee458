#pragma once

#include "game/themes/theme_source.hpp"

namespace hairpin::themes {

/// Nothing if the value is absent or, with an error, if it is not "#rgb" or "#rrggbb".
std::optional<gfx::Color> readThemeColor(const road::TomlValue& value);

/// Lays a theme file's [sky] and [palette] over the inherited ones.
void readThemeColors(road::TomlTable& root, ThemeSource& source);

}  // namespace hairpin::themes
