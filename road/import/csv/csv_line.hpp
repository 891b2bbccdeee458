#pragma once

#include "road/import/point_line.hpp"

namespace hairpin::road {

/// Reads a table with a point in each row, however a spreadsheet or a person has saved it. Rows with errors are
/// left out, so that the others can still be checked.
std::optional<PointLine> readCsvLine(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics);

}  // namespace hairpin::road
