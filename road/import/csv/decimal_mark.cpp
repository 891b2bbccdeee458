#include "road/import/csv/decimal_mark.hpp"

#include <fmt/core.h>

#include <utility>

#include "road/text/strings.hpp"

namespace hairpin::road {

void DecimalMark::observe(const CsvNumber& number) {
    sawPoint_ = sawPoint_ || (number.withPoint && !number.withComma);
    sawComma_ = sawComma_ || (number.withComma && !number.withPoint);
}

double DecimalMark::valueOf(const CsvNumber& number, const CsvCell& cell, Diagnostics& diagnostics) {
    const double withPoint = number.withPoint.value_or(number.withComma.value_or(0));
    const double withComma = number.withComma.value_or(withPoint);
    if (!number.ambiguous()) return withPoint;
    if (sawPoint_ != sawComma_) return sawPoint_ ? withPoint : withComma;

    // With nothing to go by, the mark is taken for a decimal one. For a point that is no guess, unless semicolons
    // show that the file comes from a place where points group thousands.
    const bool hasPoint = cell.text.find('.') != std::string_view::npos;
    const double value = hasPoint ? withPoint : withComma;
    const double other = hasPoint ? withComma : withPoint;
    if (sawPoint_) {
        diagnostics.error(cell.position, fmt::format("{} may be {} or {}, as the file mixes decimal points and commas; "
                                                     "use one of them throughout",
                                                     excerpt(cell.text), value, other));
    } else if ((!hasPoint || delimiter_ == ';') && !std::exchange(reported_, true)) {
        diagnostics.warning(cell.position, fmt::format("{} is ambiguous, and is read as {}, not {}; if that is wrong, "
                                                       "save the file without thousands separators",
                                                       excerpt(cell.text), value, other));
    }
    return value;
}

}  // namespace hairpin::road
