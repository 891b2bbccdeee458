#pragma once

#include "game/world/shot.hpp"

namespace hairpin::world {

inline constexpr double kItemsVisibleTo = 330;

/// Whether it lies flat, so that cars are painted over it wherever they are.
constexpr bool liesFlat(road::ItemKind kind) {
    return kind != road::ItemKind::Cones && kind != road::ItemKind::Token;
}

/// `distance` is that of its middle, on the camera's lap.
void paintItem(const Shot& shot, const road::Item& item, double distance);

/// Calls `visit(offset)` for each cone of a row.
template <typename Visit>
void forEachCone(const road::Item& cones, Visit visit) {
    const int count = std::max(1, static_cast<int>(2 * cones.halfWidth));
    for (int cone = 0; cone < count; ++cone) visit(cones.offset + cones.halfWidth * ((2.0 * cone + 1) / count - 1));
}

/// One cone, `scale` pixels to the metre, leaning by `turn` radians.
void paintCone(const Shot& shot, gfx::Point foot, float scale, float turn, double depth);

}  // namespace hairpin::world
