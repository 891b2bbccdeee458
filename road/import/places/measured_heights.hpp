#pragma once

#include "road/import/places/height_tiles.hpp"
#include "road/track/track.hpp"

namespace hairpin::road::places {

/// Gives a track that has a frame the heights of its points and of the land beside it. False, with an error, if a
/// tile is missing.
bool applyHeights(Track& track, const HeightTiles& tiles, Diagnostics& diagnostics);

}  // namespace hairpin::road::places
