#pragma once

#include "game/world/shot.hpp"

namespace hairpin::world {

/// How a picture's colours are changed by distance and headlights.
struct Tint {
    gfx::Color haze;
    float hazeShare = 0;
    float opacity = 1;
    float gain = 1;
};

/// A flat picture with its origin at a point; `scale` is pixels to the metre.
void paintFlat(gfx::DrawList& list, const themes::Artwork& artwork, gfx::Point origin, gfx::Point scale,
               const Tint& tint);
/// A piece of scenery and its shadow, at `distance`, which may be on a later lap than the placement's own.
void paintPlacement(const Shot& shot, const Placement& placement, double distance);

/// Whether any of a placement can be in the viewport and clear of the crests.
bool inView(const Shot& shot, const Placement& placement, double distance);

}  // namespace hairpin::world
