#pragma once

#include "game/platform/window.hpp"
#include "game/screens/app.hpp"

namespace hairpin::cli {

/// Opens the window and runs the app in it until its last screen closes, or the program is interrupted.
void runInWindow(screens::App& app, platform::Size size);

}  // namespace hairpin::cli
