#pragma once

#include <optional>

#include "game/themes/figure.hpp"
#include "road/track/track.hpp"

namespace hairpin::themes {

struct Lighting {
    road::TimeOfDay time = road::TimeOfDay::Day;
    gfx::Color light = gfx::kWhite;
};

/// Lights a figure and makes its mesh for each level of detail. Nothing if a mesh has too many vertices to index.
std::optional<Artwork> bake(const Figure& figure, Lighting lighting);

}  // namespace hairpin::themes
