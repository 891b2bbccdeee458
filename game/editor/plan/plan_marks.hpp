#pragma once

#include "game/editor/desk.hpp"

namespace hairpin::editor {

/// Over the road: its points and handles, the start, checkpoints, warnings, the preview's place and the scale.
void drawMarks(const Desk& desk, std::optional<int> hovered);

/// The dot and the ring, with their readout.
void drawMotion(const Desk& desk);

}  // namespace hairpin::editor
