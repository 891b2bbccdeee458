#pragma once

#include "road/import/csv/csv_number.hpp"
#include "road/import/csv/csv_rows.hpp"

namespace hairpin::road {

/// Settles whether 1,250 is a little over one or over a thousand, by how the file writes its other numbers.
class DecimalMark {
public:
    explicit DecimalMark(char delimiter) : delimiter_(delimiter) {}

    void observe(const CsvNumber& number);
    /// The value of a valid number, once all have been observed. A guess is reported, the first time.
    double valueOf(const CsvNumber& number, const CsvCell& cell, Diagnostics& diagnostics);

private:
    char delimiter_;
    bool sawPoint_ = false;
    bool sawComma_ = false;
    bool reported_ = false;
};

}  // namespace hairpin::road
