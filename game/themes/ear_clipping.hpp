#pragma once

#include <optional>
#include "game/themes/triangulate.hpp"

namespace hairpin::themes {

/// For the small outlines that most art is made of, several times faster than a general tessellator. Nothing if the
/// contour is long, or crosses or touches itself.
std::optional<Triangles> clipEars(const Contour& contour);

}  // namespace hairpin::themes
