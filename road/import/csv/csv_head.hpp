#pragma once

#include "road/import/csv/csv_columns.hpp"

namespace hairpin::road {

/// Finds the delimiter, the header and where the points start.
std::optional<CsvHead> findCsvHead(std::string_view utf8, const ColumnChoice& choice, Diagnostics& diagnostics);

/// How many of the row's cells are numbers.
std::size_t numbersIn(const CsvRow& row);

}  // namespace hairpin::road
