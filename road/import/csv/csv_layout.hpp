#pragma once

#include "road/import/csv/csv_columns.hpp"

namespace hairpin::road {

/// How a file is laid out, as worked out from its first rows.
struct CsvLayout {
    char delimiter = ',';
    CsvColumns columns;
    std::optional<CsvRow> header;
    int firstLine = 1;  ///< that may hold a point
};

std::optional<CsvLayout> findCsvLayout(std::string_view utf8, Diagnostics& diagnostics);

/// How many of the row's cells are numbers.
std::size_t numbersIn(const CsvRow& row);

}  // namespace hairpin::road
