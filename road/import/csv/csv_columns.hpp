#pragma once

#include <array>
#include <cstdint>

#include "road/import/csv/csv_number.hpp"
#include "road/import/csv/csv_rows.hpp"

namespace hairpin::road {

/// What a column holds. In degrees, X is the longitude and Y the latitude.
enum class Quantity : std::uint8_t { X, Y, Height, Width, RightWidth, LeftWidth };
inline constexpr std::size_t kFieldCount = 6;

struct CsvColumn {
    std::size_t index = 0;
    std::string_view title;  ///< for messages
    Unit unit;
};

struct CsvColumns {
    std::array<std::optional<CsvColumn>, kFieldCount> byField;
    std::size_t count = 0;  ///< the ignored ones included
    bool inDegrees = false;

    std::optional<CsvColumn>& operator[](Quantity field) { return byField[static_cast<std::size_t>(field)]; }
    const std::optional<CsvColumn>& operator[](Quantity field) const {
        return byField[static_cast<std::size_t>(field)];
    }
};

/// Whether the row names both x and y, or both latitude and longitude.
bool isCsvHeader(const CsvRow& row);
/// Whether it names any column that is of use.
bool namesAnyColumn(const CsvRow& row);

/// The columns of a row that isCsvHeader. Nothing, with an error, if they contradict each other.
std::optional<CsvColumns> columnsByName(const CsvRow& header, char delimiter, Diagnostics& diagnostics);

/// The columns of a file with no header, from its first row of numbers.
std::optional<CsvColumns> columnsByCount(const CsvRow& first, Diagnostics& diagnostics);

/// If the row holds only units, as some programs write below the header, applies them.
bool takeUnitsRow(const CsvRow& row, CsvColumns& columns);

}  // namespace hairpin::road
