#pragma once

#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// The level that the title opens on, and that is offered to a player who has never chosen one.
inline constexpr std::string_view kOpeningLevel = "palm-bay";

/// Races on one built-in level after another, each loaded while the one before is showing.
Background attractRace(App& app);

}  // namespace hairpin::screens
