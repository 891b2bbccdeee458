#pragma once

#include "game/themes/plane_geometry.hpp"
#include "road/svg/path_data.hpp"

namespace hairpin::themes::svg {

using road::svg::Subpath;

/// Contours that cover a line of the given width when filled by the non-zero rule. Ends are cut square, and corners
/// are mitred unless they are sharp.
std::vector<Contour> strokeOutline(const std::vector<Subpath>& subpaths, double width);

}  // namespace hairpin::themes::svg
