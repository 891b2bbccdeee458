#pragma once

#include <cstdint>
#include <optional>

#include "game/themes/plane_geometry.hpp"
#include "road/svg/path_data.hpp"

namespace hairpin::themes::svg {

using road::svg::Subpath;

enum class LineCap : std::uint8_t { Butt, Round, Square };
enum class LineJoin : std::uint8_t { Mitre, Round, Bevel };

struct Pen {
    double width = 1;
    LineCap cap = LineCap::Butt;
    LineJoin join = LineJoin::Mitre;
    std::optional<double> mitreLimit;  ///< in widths; without one, corners are cut sooner and take fewer points
};

/// Contours that cover a line when filled by the non-zero rule. Round parts are true to within `tolerance`.
std::vector<Contour> strokeOutline(const std::vector<Subpath>& subpaths, const Pen& pen, double tolerance);

}  // namespace hairpin::themes::svg
