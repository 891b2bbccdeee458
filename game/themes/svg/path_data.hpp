#pragma once

#include <string_view>
#include <vector>

#include "game/themes/plane_geometry.hpp"

namespace hairpin::themes::svg {

inline constexpr std::size_t kMaxShapePoints = 6000;

struct Subpath {
    Contour points;  ///< at least two, and none the same as the one before
    bool closed = false;
};

/// Reads a path's `d`, following its curves to within `tolerance`. Throws Malformed.
std::vector<Subpath> flattenPath(std::string_view data, double tolerance);

}  // namespace hairpin::themes::svg
