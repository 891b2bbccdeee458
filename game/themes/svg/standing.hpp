#pragma once

#include "game/themes/figure.hpp"

/// Where a drawing meets the ground.
namespace hairpin::themes::svg {

/// Of all its shapes, in the plane of the page. It must have one.
Box boundsOf(const Figure& figure);

/// Moves a variant that was drawn on the page, rather than about its own origin, to where it can be seen.
/// `originOnPage` is where its group's transforms put that origin. Gives a warning unless the intention is clear.
std::optional<std::string> standOnOrigin(Figure& figure, Vec2 originOnPage);

}  // namespace hairpin::themes::svg
