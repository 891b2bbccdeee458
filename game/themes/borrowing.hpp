#pragma once

#include <set>

#include "game/themes/theme.hpp"

namespace hairpin::themes {

/// Adds to a theme's kinds, under these names and in its own light, those that it lacks and a built-in theme has.
void borrowKinds(Theme& theme, const std::set<std::string>& names, road::Diagnostics& diagnostics);

/// The track's theme, with what its scenery borrows, there and in its sections' themes. The very same one if nothing is
/// missing. Null, with errors, if a kind is nowhere to be had.
std::shared_ptr<const Theme> withBorrowedKinds(std::shared_ptr<const Theme> theme, const road::Track& track,
                                               road::Diagnostics& diagnostics);

}  // namespace hairpin::themes
