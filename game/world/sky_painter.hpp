#pragma once

#include "game/world/art_painter.hpp"

namespace hairpin::world {

/// The gradient, which never rolls: level rows are far cheaper to fill. It goes on below the horizon by so many pixels.
void paintOpenSky(const Shot& shot, float belowHorizon);
/// What is seen against it: the stars, the sun and the backdrop.
void paintSky(const Shot& shot);

}  // namespace hairpin::world
