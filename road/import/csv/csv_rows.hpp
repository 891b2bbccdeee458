#pragma once

#include <algorithm>

#include "road/text/position_finder.hpp"

namespace hairpin::road {

/// Whether the text, in any case, is one of the words, which are in lower case and set apart by spaces.
bool isAmong(std::string_view text, std::string_view words);

struct CsvCell {
    std::string_view text;  ///< without the quotes and spaces around it
    SourcePosition position;
};

struct CsvRow {
    std::vector<CsvCell> cells;
    std::size_t filled = 0;  ///< the number of cells up to the last that holds something

    /// Past the last cell, an empty one.
    CsvCell operator[](std::size_t i) const { return i < cells.size() ? cells[i] : CsvCell{{}, cells.back().position}; }
    SourcePosition position() const { return cells.front().position; }
    bool isComment() const;
    bool has(std::string_view words) const;
};

/// Splits text into rows as RFC 4180 does, but with any delimiter; a space stands for any run of spaces and tabs.
class CsvRows {
public:
    CsvRows(std::string_view utf8, char delimiter) : text_(utf8), delimiter_(delimiter), positions_(utf8) {}

    /// Reads the next row that isn't blank. False at the end.
    bool next(CsvRow& row);

private:
    CsvCell readCell();
    bool endsCell(std::size_t at) const;
    std::size_t afterPadding(std::size_t at) const;

    std::string_view text_;
    char delimiter_;
    PositionFinder positions_;
    std::size_t at_ = 0;
};

}  // namespace hairpin::road
