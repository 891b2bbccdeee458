#pragma once

#include <chrono>

#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

using WallClock = std::function<std::chrono::system_clock::time_point()>;

/// A time trial on the road of the date in UTC, with the streak and the last days' medals.
void openTodaysRoad(App& app, Background background);
/// The same, by another clock than the system's.
void openTodaysRoadBy(App& app, Background background, WallClock clock);

}  // namespace hairpin::screens
