#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "road/text/diagnostics.hpp"

namespace hairpin::road {

struct CsvCell {
    std::string_view text;  ///< without the quotes and spaces around it
    SourcePosition position;
};

struct CsvRow {
    std::vector<CsvCell> cells;

    /// Past the last cell, an empty one.
    CsvCell operator[](std::size_t column) const;
    /// The number of cells up to the last that holds something.
    std::size_t filled() const;
    SourcePosition position() const { return cells.front().position; }
    bool isComment() const;
};

/// Splits text into rows as RFC 4180 does, but with any delimiter; a space stands for any run of spaces and tabs.
class CsvRows {
public:
    CsvRows(std::string_view utf8, char delimiter) : text_(utf8), delimiter_(delimiter) {}

    /// Reads the next row that isn't blank. False at the end.
    bool next(CsvRow& row);

private:
    CsvCell readCell();
    std::optional<std::size_t> closingQuote() const;
    bool endsCell(std::size_t at) const;
    std::size_t afterPadding(std::size_t at) const;
    void advanceTo(std::size_t at);

    std::string_view text_;
    char delimiter_;
    std::size_t at_ = 0;
    SourcePosition position_;
};

}  // namespace hairpin::road
