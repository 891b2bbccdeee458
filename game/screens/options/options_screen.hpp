#pragma once

#include <functional>

#include "game/screens/app.hpp"

namespace hairpin::screens {

/// Shows the options over a picture that `drawBackground` paints, which may be empty. Changes count, and are saved,
/// as they are made.
void openOptions(App& app, std::function<void(gfx::DrawList&)> drawBackground);

}  // namespace hairpin::screens
