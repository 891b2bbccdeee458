#pragma once

#include "road/import/point_line.hpp"

namespace hairpin::road {

/// The line of a GeoJSON file (RFC 7946) that the options choose.
std::optional<PointLine> readGeoJsonLine(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics);

}  // namespace hairpin::road
