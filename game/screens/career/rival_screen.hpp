#pragma once

#include "game/screens/career/loaded_career.hpp"
#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// A chapter's rival says some lines, one for each press. The page then closes, and calls `then` unless it was left.
void hearRival(App& app, Background background, std::shared_ptr<const LoadedCareer> loaded, std::size_t chapter,
               std::vector<std::string> lines, std::function<void()> then);

}  // namespace hairpin::screens
