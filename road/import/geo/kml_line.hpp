#pragma once

#include "road/import/point_line.hpp"

namespace hairpin::road {

/// The line of a KML file that the options choose.
std::optional<PointLine> readKmlLine(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics);

}  // namespace hairpin::road
