#pragma once

#include "game/editor/desk.hpp"

namespace hairpin::editor {

/// Over the road: its points and handles, the start, checkpoints, warnings, the preview's place and the scale.
void drawMarks(const Desk& desk);

/// The track's own scenery, items and buildings.
void drawObjects(Desk& desk);

/// The places chosen on a map.
void drawStops(const Desk& desk);

/// The dot and the ring, with their readout.
void drawMotion(const Desk& desk);

}  // namespace hairpin::editor
