#pragma once

#include <cstdint>
#include <map>

#include "road/import/csv/csv_number.hpp"
#include "road/import/csv/csv_rows.hpp"

namespace hairpin::road {

enum class Quantity : std::uint8_t { X, Y, Lon, Lat, Height, Width, RightWidth, LeftWidth };

/// What --columns says: for each quantity a title, a number from 1, or "none".
using ColumnChoice = std::map<Quantity, std::string_view>;

struct CsvColumn {
    std::size_t index = 0;
    std::string title;
    std::optional<Quantity> quantity;
    std::optional<Unit> unit;
    bool unknownUnit = false;  ///< the title has brackets, with something else in them
    bool chosen = false;       ///< by --columns, so it is not in doubt
};

/// Those in use, which start with X and Y or with Lon and Lat.
using CsvColumns = std::map<Quantity, CsvColumn>;

/// The rows at the top of a file, from which its columns are worked out.
struct CsvHead {
    char delimiter = ',';
    int firstLine = 1;  ///< that may hold a point
    std::optional<CsvRow> header;
    bool numbersAbove = false;    ///< a row of nothing else precedes the header
    std::vector<CsvRow> notes;    ///< between the header and the numbers: units, sources
    std::vector<CsvRow> numbers;  ///< the first rows that hold some; never empty without a header

    const CsvRow& top() const { return header ? *header : numbers.front(); }
};

std::optional<ColumnChoice> parseColumnChoice(std::string_view flag, Diagnostics& diagnostics);
/// The flag that chooses these, such as "--columns x=1,y=3".
std::string columnsFlag(const CsvColumns& columns);
/// Whether the row names x and y, or latitude and longitude, or every title in `choice`.
bool isCsvHeader(const CsvRow& row, const ColumnChoice& choice);
/// Whether some column holds what only a logger writes.
bool isRecording(const CsvHead& head, bool inDegrees);
/// Nothing, with one error that gives the --columns to use, if they are in doubt.
std::optional<CsvColumns> findCsvColumns(const CsvHead& head, const ColumnChoice& choice, Diagnostics& diagnostics);

}  // namespace hairpin::road
