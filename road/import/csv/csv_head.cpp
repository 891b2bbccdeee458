#include "road/import/csv/csv_head.hpp"

#include <tuple>
#include <utility>

namespace hairpin::road {
namespace {

/// In a tie the earlier wins, because it is less likely to stand inside a cell.
constexpr std::string_view kDelimiters = "\t;|, ";
constexpr std::size_t kSampleSize = std::size_t{128} << 10U;
constexpr std::size_t kSampleRows = 40;

/// The top of the file, split at one of the possible delimiters. With no header, its notes are the title rows.
CsvHead splitHead(std::string_view top, char delimiter, const ColumnChoice& choice) {
    CsvHead head{.delimiter = delimiter};
    CsvRows rows(top, delimiter);
    for (CsvRow row; head.numbers.size() < kSampleRows && rows.next(row);) {
        const bool mayBeHeader = head.numbers.empty() || (!head.header && !row.isComment());
        if (!row.isComment() && numbersIn(row) >= 2) {
            head.numbers.push_back(row);
        } else if (mayBeHeader && row.filled >= 2 && !row.has("and of is are the") && isCsvHeader(row, choice)) {
            if (delimiter == ' ')
                row.filled -= std::erase_if(row.cells, [](auto& c) { return isAmong(c.text, "# //"); });
            const auto point = std::ranges::find_if(head.numbers, [](auto& r) { return numbersIn(r) == r.filled; });
            head = {delimiter, row.position().line + 1, row, point != head.numbers.end()};
        } else if (head.numbers.empty() && (!head.header || head.notes.size() < kSampleRows)) {
            head.notes.push_back(row);
        }
    }
    return head;
}

auto meritOf(const CsvHead& head) {
    int textCells = 0;
    for (const CsvRow& row : head.numbers) textCells += static_cast<int>(row.filled - numbersIn(row));
    return std::tuple(head.header && !head.numbers.empty(), head.numbers.size(), -textCells, head.header.has_value());
}

/// A row just above the numbers, and as wide, is no title: it is a spoilt point or a header that wasn't recognised.
void takeRowAboveNumbers(CsvHead& head, const ColumnChoice& choice) {
    const std::size_t width = head.numbers.front().filled;
    head.firstLine = head.numbers.front().position().line;
    if (head.notes.empty()) return;
    const CsvRow above = std::exchange(head.notes, {}).back();
    for (const char other : kDelimiters) {
        const std::optional<CsvRow> header = splitHead(above[0].text, other, choice).header;
        if (header && header->filled == width) head.header = header;
    }
    if (above.filled != width || (above.isComment() && !above.has("x y z lat lon"))) return;
    if (numbersIn(above) > 0) head.firstLine = above.position().line;
    if (numbersIn(above) == 0 && head.delimiter != ' ') head.header = above;  // at spaces, any title has cells
}

}  // namespace

std::size_t numbersIn(const CsvRow& row) {
    return std::ranges::count_if(row.cells, [](const CsvCell& cell) { return parseCsvNumber(cell.text).valid(); });
}

std::optional<CsvHead> findCsvHead(std::string_view utf8, const ColumnChoice& choice, Diagnostics& diagnostics) {
    const std::string_view top = utf8.substr(0, kSampleSize);
    const std::string start = lowerCase(top.substr(top.starts_with('"') ? 1 : 0, 5));  // spreadsheets obey `sep=;`
    std::optional<CsvHead> best;
    for (const char delimiter : (start.starts_with("sep=") ? start.substr(4) : "") + std::string(kDelimiters)) {
        CsvHead head = splitHead(top, delimiter, choice);
        if (!best || meritOf(head) > meritOf(*best)) best = std::move(head);
    }
    if (best->numbersAbove) diagnostics.warning({}, "numbers above the header are skipped; move any points below it");
    if (best->header) return best;
    const std::size_t shape = std::min({top.find("LINESTRING"), top.find("POLYGON"), top.find("POINT")});
    if (shape != top.npos && top.substr(shape, 15).find('(') != top.npos) {
        diagnostics.error(positionAt(top, shape), "shapes in WKT aren't read; export the line as GeoJSON or KML");
    } else if (best->numbers.empty()) {
        diagnostics.error({}, "there are no points here; write one to a line, as x and y in metres, like 0,400");
    } else {
        takeRowAboveNumbers(*best, choice);
        return best;
    }
    return std::nullopt;
}

}  // namespace hairpin::road
