#pragma once

#include <vector>

#include "game/screens/app.hpp"
#include "game/ui/menu.hpp"

namespace hairpin::screens {

/// Rows that show the settings as they are now. Adjusting one changes the app's settings, and nothing more.
std::vector<ui::MenuRow> drivingRows(App& app);
std::vector<ui::MenuRow> soundRows(App& app);
std::vector<ui::MenuRow> displayRows(App& app);

ui::MenuRow rumbleRow(App& app);

}  // namespace hairpin::screens
