#pragma once

#include <optional>

#include "game/world/shot.hpp"

namespace hairpin::world {

/// How a picture's colours are changed by distance and headlights.
struct Tint {
    gfx::Color haze;
    float hazeShare = 0;
    float opacity = 1;
    float gain = 1;
    float floor = 1e9F;      ///< the row below which nothing of it is painted
    bool dissolves = false;  ///< from one level of detail into the next, which would dim a sign
    float detail = 1;        ///< multiplies the size by which the level of detail is chosen
};

/// A flat picture with its origin at a point; `scale` is pixels to the metre.
void paintFlat(gfx::DrawList& list, const themes::Artwork& artwork, gfx::Point origin, gfx::Point scale,
               const Tint& tint);
/// Where on screen something is.
struct ScreenBox {
    float left = 0;
    float right = 0;
    float top = 0;
    float bottom = 0;
    double depth = 0;
};

/// The distance of the side that is nearer the camera, if the placement lies `lap` metres on from its own.
double nearFaceOf(const Shot& shot, const Placement& placement, double lap);

/// A piece of scenery and its shadow, with its near face at `distance`. The ground has been painted as far forward as
/// `groundDepth`. It fades where it would hide `keepClear`.
void paintPlacement(const Shot& shot, const Placement& placement, double distance, double groundDepth,
                    const std::optional<ScreenBox>& keepClear);

/// Whether any of a placement can be in the viewport and clear of nearer land.
bool inView(const Shot& shot, const Placement& placement, double distance);

/// Turned about its middle, so that `right` is where a metre to its right now points, in pixels.
void paintTurned(gfx::DrawList& list, const themes::Artwork& artwork, gfx::Point origin, gfx::Point right,
                 const Tint& tint);

}  // namespace hairpin::world
