#pragma once

#include "game/themes/artwork.hpp"
#include "road/track/track.hpp"

namespace hairpin::editor {

/// For what no theme has a picture of.
themes::Artwork iconOf(road::ItemKind kind);
themes::Artwork buildingIcon();

}  // namespace hairpin::editor
