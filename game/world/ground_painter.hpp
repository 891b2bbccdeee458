#pragma once

#include "game/world/shot.hpp"

namespace hairpin::world {

/// One slice of land, water, road and markings, across the whole viewport.
void paintGround(const Shot& shot, const road::Slice& slice);

/// A flat patch on the road between two points, each a distance and an offset. Painted only if it is on that ridge.
void paintPatch(const Shot& shot, int ridge, road::Vec2 from, road::Vec2 to, double halfWidth, gfx::Color color);

/// The chequered start and finish lines that are on a ridge.
void paintTimingLines(const Shot& shot, int ridge);

/// The pool of light ahead of a car.
void paintHeadlights(const Shot& shot, int ridge, double distance, double offset, double yaw, float strength);

}  // namespace hairpin::world
