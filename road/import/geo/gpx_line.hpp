#pragma once

#include "road/import/point_line.hpp"

namespace hairpin::road {

/// The track or route of a GPX 1.0 or 1.1 file that the options choose.
std::optional<PointLine> readGpxLine(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics);

}  // namespace hairpin::road
