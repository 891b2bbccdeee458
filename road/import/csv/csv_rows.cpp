#include "road/import/csv/csv_rows.hpp"

#include "road/text/strings.hpp"

namespace hairpin::road {
namespace {

/// Cells further right are dropped, which bounds the memory that one line can take.
constexpr std::size_t kMaxColumns = 4096;

}  // namespace

CsvCell CsvRow::operator[](std::size_t column) const {
    return column < cells.size() ? cells[column] : CsvCell{{}, cells.back().position};
}

std::size_t CsvRow::filled() const {
    std::size_t count = cells.size();
    while (count > 0 && cells[count - 1].text.empty()) --count;
    return count;
}

bool CsvRow::isComment() const {
    const std::string_view first = cells.front().text;
    // A spreadsheet's failed formula, such as #N/A or #REF!, stands where a value was meant.
    const bool failedFormula = first == "#N/A" || (first.find(' ') == std::string_view::npos &&
                                                   (first.ends_with('!') || first.ends_with('?')));
    return (first.starts_with('#') && !failedFormula) || first.starts_with("//");
}

bool CsvRows::next(CsvRow& row) {
    while (at_ < text_.size()) {
        row.cells.clear();
        for (bool more = true; more;) {
            const CsvCell cell = readCell();
            if (row.cells.size() < kMaxColumns) row.cells.push_back(cell);
            more = at_ < text_.size() && text_[at_] != '\n';
            if (at_ < text_.size()) advanceTo(at_ + 1);
        }
        if (row.filled() > 0) return true;
    }
    return false;
}

CsvCell CsvRows::readCell() {
    advanceTo(afterPadding(at_));
    CsvCell cell{.position = position_};
    std::size_t end = at_;
    if (const auto quote = closingQuote()) {
        cell.text = trimmed(text_.substr(at_ + 1, *quote - at_ - 1));
        end = *quote + 1;
    }
    const bool quoted = end != at_;
    while (!endsCell(end)) ++end;
    if (!quoted) cell.text = trimmed(text_.substr(at_, end - at_));
    advanceTo(end);
    return cell;
}

/// A quote that doesn't enclose a whole cell is an ordinary character.
std::optional<std::size_t> CsvRows::closingQuote() const {
    if (!text_.substr(at_).starts_with('"')) return std::nullopt;
    std::size_t quote = text_.find('"', at_ + 1);
    while (quote != std::string_view::npos && text_.substr(quote + 1).starts_with('"')) {
        quote = text_.find('"', quote + 2);
    }
    if (quote == std::string_view::npos) return std::nullopt;
    return endsCell(quote + 1) || endsCell(afterPadding(quote + 1)) ? std::optional(quote) : std::nullopt;
}

bool CsvRows::endsCell(std::size_t at) const {
    return at >= text_.size() || text_[at] == '\n' || text_[at] == delimiter_ ||
           (delimiter_ == ' ' && text_[at] == '\t');
}

std::size_t CsvRows::afterPadding(std::size_t at) const {
    while (at < text_.size() && (text_[at] == ' ' || text_[at] == '\r' || (text_[at] == '\t' && delimiter_ != '\t'))) {
        ++at;
    }
    return at;
}

void CsvRows::advanceTo(std::size_t at) {
    for (; at_ < at; ++at_) {
        if (text_[at_] == '\n') {
            position_ = {position_.line + 1, 1};
        } else if (startsCharacter(text_[at_])) {
            ++position_.column;
        }
    }
}

}  // namespace hairpin::road
