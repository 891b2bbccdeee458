#pragma once

#include "game/world/shot.hpp"

namespace hairpin::world {

/// 0 to 1: how far a piece is shown, if it lies `lap` metres on from its own distance.
float presenceOf(const Shot& shot, const RoadPiece& piece, double lap);

/// The height of one of its ends, which moves with the land where the view reshapes that.
double riseSeen(const Shot& shot, const RoadPiece& piece, double lap, std::size_t end);

/// A piece of another leg, an overpass, a road below or a side road, with its walls and rails.
void paintRoadPiece(const Shot& shot, const RoadPiece& piece, double lap);

}  // namespace hairpin::world
