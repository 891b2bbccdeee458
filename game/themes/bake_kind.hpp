#pragma once

#include "game/themes/bake.hpp"
#include "game/themes/theme_source.hpp"

namespace hairpin::themes {

/// Empty, with an error in the figure's file, if it is too intricate.
Artwork bakeFigure(const Figure& figure, Lighting lighting, road::Diagnostics& diagnostics);

/// Its drawings, then its sprites.
SceneryKind bakeKind(KindSource kind, Lighting lighting, road::Diagnostics& diagnostics);

}  // namespace hairpin::themes
