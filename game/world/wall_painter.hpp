#pragma once

#include "game/world/shot.hpp"

namespace hairpin::world {

/// The rails, parapets and marker posts along one slice in the open.
void paintWalls(const Shot& shot, const road::Slice& slice);

/// The girders and piers under one slice of a deck.
void paintSupports(const Shot& shot, const road::Slice& slice);

}  // namespace hairpin::world
