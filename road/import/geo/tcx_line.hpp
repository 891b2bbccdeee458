#pragma once

#include "road/import/point_line.hpp"

namespace hairpin::road {

/// The activity or course of a Garmin TCX file that the options choose.
std::optional<PointLine> readTcxLine(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics);

}  // namespace hairpin::road
