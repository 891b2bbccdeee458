#pragma once

#include <optional>
#include <string_view>

namespace hairpin::road {

struct Unit {
    double size = 1;  ///< in metres, or for an angle in degrees
    bool angle = false;
};

/// The unit that a word names, such as "m", "feet" or "deg".
std::optional<Unit> unitNamed(std::string_view word);
/// 'n', 's', 'e' or 'w' for that letter or its word, in any case; otherwise 0.
char hemisphereNamed(std::string_view word);

/// A cell read in both conventions. 12.5 and 12,5 each fit one; 1,250 fits both, with different values.
struct CsvNumber {
    std::optional<double> withPoint;  ///< 1,234.5
    std::optional<double> withComma;  ///< 1.234,5
    std::optional<Unit> unit;         ///< if the cell names its own
    char hemisphere = 0;              ///< as in 47.5N or N 47.5

    bool valid() const { return withPoint || withComma; }
    double likelyValue() const { return withPoint.value_or(withComma.value_or(0)); }
};

/// Only finite numbers are valid.
CsvNumber parseCsvNumber(std::string_view cell);

}  // namespace hairpin::road
