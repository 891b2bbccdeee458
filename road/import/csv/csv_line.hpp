#pragma once

#include "road/import/point_line.hpp"

namespace hairpin::road {

/// Reads a table with a point in each row, however a spreadsheet, a logger or a person has saved it.
std::optional<PointLine> readCsvLine(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics);

}  // namespace hairpin::road
