#pragma once

#include "game/ui/canvas.hpp"

/// Each of these is a function of the time since it began, and keeps no state.
namespace hairpin::ui {

/// One of a few bright colours, for any number.
gfx::Color partyColor(std::uint64_t number);
/// Falls over the whole canvas.
void drawConfetti(Canvas& canvas, double seconds);
/// Rockets that climb from the bottom of `sky` and burst in it; with `flashes`, each burst lights the sky around it.
void drawFireworks(Canvas& canvas, gfx::Rect sky, double seconds, bool flashes);
/// They drift up over the whole canvas: balloons on strings, or glowing paper lanterns.
void drawRisers(Canvas& canvas, double seconds, bool lanterns);
/// A slowly turning halo.
void drawRays(Canvas& canvas, gfx::Point centre, float radius, double seconds, gfx::Color color);

}  // namespace hairpin::ui
