#include "road/import/csv/csv_rows.hpp"

namespace hairpin::road {

bool isAmong(std::string_view text, std::string_view words) {
    if (text.empty() || isDigit(text.back())) return false;
    const std::string word = lowerCase(text);
    for (std::size_t at = words.find(word); at != words.npos; at = words.find(word, at + 1)) {
        if ((at == 0 || words[at - 1] == ' ') && words.substr(at, words.find(' ', at) - at) == word) return true;
    }
    return false;
}

bool CsvRow::isComment() const {
    const std::string_view first = cells.front().text;
    // A spreadsheet's failed formula, such as #N/A or #REF!, stands where a value was meant.
    const bool failedFormula =
        first == "#N/A" || (first.find(' ') == first.npos && first.find_last_of("!?") + 1 == first.size());
    return (first.starts_with('#') && !failedFormula) || first.starts_with("//");
}

bool CsvRow::has(std::string_view words) const {
    return std::ranges::any_of(cells, [&](const CsvCell& cell) { return isAmong(cell.text, words); });
}

bool CsvRows::next(CsvRow& row) {
    constexpr std::size_t kMaxColumns = 4096;  // bounds the memory that one line can take
    for (row.filled = 0; row.filled == 0 && at_ < text_.size();) {
        row.cells.clear();
        for (bool more = true; more; ++at_) {
            const CsvCell cell = readCell();
            if (row.cells.size() < kMaxColumns) row.cells.push_back(cell);
            if (!row.cells.back().text.empty()) row.filled = row.cells.size();
            more = at_ < text_.size() && text_[at_] != '\n';
        }
    }
    if (delimiter_ == ' ') row.cells.resize(row.filled);
    return row.filled > 0;
}

CsvCell CsvRows::readCell() {
    const std::size_t start = afterPadding(at_);
    std::size_t quote = text_.substr(start).starts_with('"') ? text_.find('"', start + 1) : text_.npos;
    while (quote != text_.npos && text_.substr(quote + 1).starts_with('"')) quote = text_.find('"', quote + 2);
    // A quote that doesn't enclose a whole cell is an ordinary character.
    const bool quoted = quote != text_.npos && (endsCell(quote + 1) || endsCell(afterPadding(quote + 1)));
    for (at_ = quoted ? quote + 1 : start; !endsCell(at_);) ++at_;
    const std::size_t first = quoted ? start + 1 : start;
    return {trimmed(text_.substr(first, (quoted ? quote : at_) - first)), positions_.at(start)};
}

bool CsvRows::endsCell(std::size_t at) const {
    if (at >= text_.size() || text_[at] == '\n') return true;
    if (delimiter_ != ' ') return text_[at] == delimiter_;
    const std::string_view rest = text_.substr(at);  // `x (m)` is one title
    return (rest[0] == ' ' || rest[0] == '\t') && !rest.starts_with(" (") && !rest.starts_with(" [");
}

std::size_t CsvRows::afterPadding(std::size_t at) const {
    return std::min(text_.find_first_not_of(delimiter_ == '\t' ? " \r" : " \r\t", at), text_.size());
}

}  // namespace hairpin::road
