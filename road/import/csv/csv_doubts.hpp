#pragma once

#include "road/import/csv/csv_columns.hpp"
#include "road/import/point_line.hpp"

namespace hairpin::road {

/// Widths are scaled only if most are ones that no road may have, and so belong to a model.
void scaleModelWidths(PointLine& line, double scale);
/// The flag that reads the first two columns as longitude and latitude, or the other way round.
std::string degreesFlag(const CsvColumns& columns, bool swapped);
/// If the points show that their columns hold something else, a message with the flag to use. Otherwise empty.
std::string doubtAbout(const PointLine& line, const CsvHead& head, CsvColumns columns, const ImportOptions& options);

}  // namespace hairpin::road
