#pragma once

#include "road/import/point_line.hpp"

namespace hairpin::road {

/// The line of an SVG drawing that the options choose, at the length that they give, with north up.
std::optional<PointLine> readSvgLine(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics);

}  // namespace hairpin::road
