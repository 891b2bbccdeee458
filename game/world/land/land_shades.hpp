#pragma once

#include <span>

#include "game/world/land/land.hpp"

namespace hairpin::world {

/// Fills in each station's ground colour and the shades of its facets, from the shapes and the themes.
void shadeLand(const Stations& places, const ThemeSchedule& themes, std::span<Land::Station> stations);

}  // namespace hairpin::world
