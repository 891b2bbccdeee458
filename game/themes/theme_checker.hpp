#pragma once

#include "game/content/level.hpp"

namespace hairpin::themes {

/// Reports what loadTheme would. It loads each theme once however many tracks name it, so it won't see later edits.
content::TrackCheck themeChecker();

}  // namespace hairpin::themes
