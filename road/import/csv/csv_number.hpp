#pragma once

#include <optional>
#include <string_view>

namespace hairpin::road {

struct Unit {
    double size = 1;  ///< in metres, or for an angle in degrees
    bool angle = false;
};

/// The unit that a word in lower case names, such as "m", "feet" or "deg".
std::optional<Unit> unitNamed(std::string_view word);

/// A cell read in both conventions. 12.5 and 12,5 each fit one; 1,250 fits both, with different values.
struct CsvNumber {
    std::optional<double> withPoint;  ///< 1,234.5
    std::optional<double> withComma;  ///< 1.234,5
    std::optional<Unit> unit;         ///< if the cell names its own

    bool valid() const { return withPoint || withComma; }
    bool ambiguous() const { return withPoint && withComma && withPoint != withComma; }
};

/// Only finite numbers are valid.
CsvNumber parseCsvNumber(std::string_view cell);

}  // namespace hairpin::road
