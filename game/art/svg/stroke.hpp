#pragma once

#include "game/art/svg/path_data.hpp"

namespace hairpin::art::svg {

/// Contours that cover a line of the given width when filled by the non-zero rule. Ends are cut square, and corners
/// are mitred unless they are sharp.
std::vector<Contour> strokeOutline(const std::vector<Subpath>& subpaths, double width);

}  // namespace hairpin::art::svg
