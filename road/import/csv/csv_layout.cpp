#include "road/import/csv/csv_layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "road/text/strings.hpp"

namespace hairpin::road {
namespace {

/// In a tie the earlier wins, because it is less likely to stand inside a cell.
constexpr std::string_view kDelimiters = "\t;|, ";
constexpr std::size_t kSampleSize = std::size_t{128} << 10U;
constexpr int kSampleRows = 40;

/// The first rows, split at one of the possible delimiters.
struct Sample {
    char delimiter = ',';
    std::vector<CsvRow> rows;
    std::optional<std::size_t> header;
    std::optional<std::size_t> firstNumbers;
    int numberRows = 0;
    int textCells = 0;  ///< in the rows of numbers

    auto merit() const { return std::tuple(numberRows > 0 && header, numberRows, -textCells); }
};

/// Split at spaces, a sentence that mentions x and y would pass for a header.
bool isProse(const CsvRow& row) {
    return std::any_of(row.cells.begin(), row.cells.end(), [](const CsvCell& cell) {
        return cell.text == "and" || cell.text == "of" || cell.text == "is" || cell.text == "are" || cell.text == "the";
    });
}

Sample takeSample(std::string_view utf8, char delimiter) {
    Sample sample{.delimiter = delimiter};
    CsvRows rows(utf8.substr(0, kSampleSize), delimiter);
    for (CsvRow row; sample.numberRows < kSampleRows && rows.next(row); sample.rows.push_back(row)) {
        const std::size_t numbers = row.isComment() ? 0 : numbersIn(row);
        if (numbers >= 2) {
            if (sample.numberRows++ == 0) sample.firstNumbers = sample.rows.size();
            sample.textCells += static_cast<int>(row.filled() - numbers);
        } else if (isCsvHeader(row) && !isProse(row)) {
            const bool belowTitleNumbers = !sample.header && !row.isComment();
            if (sample.numberRows == 0 || belowTitleNumbers) sample.header = sample.rows.size();
        }
    }
    return sample;
}

/// Spreadsheets obey a first line such as `sep=;`.
std::optional<char> declaredDelimiter(std::string_view utf8) {
    constexpr std::string_view kPrefix = "sep=";
    if (utf8.starts_with('"')) utf8.remove_prefix(1);
    if (utf8.size() <= kPrefix.size() || lowerCase(utf8.substr(0, kPrefix.size())) != kPrefix) return std::nullopt;
    const char delimiter = utf8[kPrefix.size()];
    return delimiter == '\t' || (delimiter >= ' ' && delimiter <= '~') ? std::optional(delimiter) : std::nullopt;
}

Sample bestSample(std::string_view utf8) {
    if (const auto delimiter = declaredDelimiter(utf8)) return takeSample(utf8, *delimiter);
    Sample best = takeSample(utf8, kDelimiters.front());
    for (const char delimiter : kDelimiters.substr(1)) {
        Sample sample = takeSample(utf8, delimiter);
        if (sample.merit() > best.merit()) best = std::move(sample);
    }
    return best;
}

/// Whether the row, split at any delimiter, would be a header.
bool isHeaderOfOtherDelimiter(const CsvRow& row) {
    return std::any_of(kDelimiters.begin(), kDelimiters.end(), [&](char delimiter) {
        CsvRow split;
        return CsvRows(row[0].text, delimiter).next(split) && isCsvHeader(split);
    });
}

/// With no header, says so of whatever is skipped above the numbers and may have been meant as more than a title.
void reviewTitleRows(const Sample& sample, std::size_t count, Diagnostics& diagnostics) {
    for (std::size_t i = 0; i < count; ++i) {
        const CsvRow& row = sample.rows[i];
        const bool asWideAsNumbers = row.filled() == sample.rows[count].filled();
        const std::string text = excerpt(row[0].text);
        const bool tabular = asWideAsNumbers && sample.delimiter != ' ';  // at spaces, any title has cells
        if (tabular && namesAnyColumn(row)) {
            diagnostics.error(row.position(), "this header lacks a column; name both x and y, or both lat and lon");
        } else if (asWideAsNumbers && numbersIn(row) > 0 && !row.isComment()) {
            const std::string message = fmt::format(
                "the row that starts with {} is not all numbers; mend it if it is a point, or put # before a title",
                text);
            if (tabular || i + 1 == count) {
                diagnostics.error(row.position(), message);
            } else {
                diagnostics.warning(row.position(), message);
            }
        } else if ((asWideAsNumbers && i + 1 == count && !row.isComment()) || isHeaderOfOtherDelimiter(row)) {
            diagnostics.warning(row.position(), fmt::format("the header at {} is not understood, so the first columns "
                                                            "are read as x and y; name them x and y, set apart as the "
                                                            "numbers are",
                                                            text));
        }
    }
}

std::optional<CsvLayout> layoutByHeader(const Sample& sample, std::size_t index, Diagnostics& diagnostics) {
    const CsvRow& header = sample.rows[index];
    for (std::size_t i = 0; i < index; ++i) {
        const CsvRow& row = sample.rows[i];
        if (row.filled() < 2 || numbersIn(row) < row.filled()) continue;
        diagnostics.warning(row.position(),
                            "numbers above the header are skipped; if they are a point, move them below");
    }
    std::optional<CsvColumns> columns = columnsByName(header, sample.delimiter, diagnostics);
    if (!columns) return std::nullopt;
    const bool unitsRow = index + 1 < sample.rows.size() && takeUnitsRow(sample.rows[index + 1], *columns);
    return CsvLayout{sample.delimiter, *columns, header, sample.rows[index + (unitsRow ? 1 : 0)].position().line + 1};
}

}  // namespace

std::size_t numbersIn(const CsvRow& row) {
    return std::count_if(row.cells.begin(), row.cells.end(),
                         [](const CsvCell& cell) { return parseCsvNumber(cell.text).valid(); });
}

std::optional<CsvLayout> findCsvLayout(std::string_view utf8, Diagnostics& diagnostics) {
    const Sample sample = bestSample(utf8);
    if (!sample.firstNumbers) {
        diagnostics.error({}, "there are no points here; write one to a line, as x and y in metres, like 0,400");
        return std::nullopt;
    }
    if (sample.header) return layoutByHeader(sample, *sample.header, diagnostics);

    reviewTitleRows(sample, *sample.firstNumbers, diagnostics);
    const CsvRow& first = sample.rows[*sample.firstNumbers];
    const std::optional<CsvColumns> columns = columnsByCount(first, diagnostics);
    if (!columns) return std::nullopt;
    return CsvLayout{sample.delimiter, *columns, std::nullopt, first.position().line};
}

}  // namespace hairpin::road
