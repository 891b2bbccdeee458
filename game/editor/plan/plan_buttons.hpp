#pragma once

#include "game/editor/desk.hpp"

namespace hairpin::editor {

/// Over the plan: the choice of tool, and with `atCrossings` an offer of an overpass at each level crossing.
void showPlanButtons(Desk& desk, bool atCrossings);

}  // namespace hairpin::editor
