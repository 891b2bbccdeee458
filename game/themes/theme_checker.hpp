#pragma once

#include "game/content/level.hpp"
#include "game/content/track_themes.hpp"
#include "game/themes/theme.hpp"

namespace hairpin::themes {

/// Reports what loadTheme would. It loads each theme once however many tracks name it, so it won't see later edits.
content::TrackCheck themeChecker();

/// The track's themes, its own first. Those over the limit are left out, with an error.
std::vector<content::ThemeUse> allowedThemes(const road::Track& track, road::Diagnostics& diagnostics);

/// Reports each scenery rule whose kind is missing from a theme of its stretch, and cannot be borrowed. `theme` is the
/// track's.
void checkSceneryKinds(const road::Track& track, const Theme& theme, road::Diagnostics& diagnostics);

}  // namespace hairpin::themes
