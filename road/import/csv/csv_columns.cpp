#include "road/import/csv/csv_columns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "road/text/strings.hpp"

namespace hairpin::road {
namespace {

constexpr std::size_t kLongestTitle = 60;

struct Meaning {
    Quantity field = Quantity::X;
    bool inDegrees = false;
};

/// Titles in lower case, without their punctuation, units and filler words.
constexpr auto kMeanings = std::to_array<std::pair<std::string_view, Meaning>>({
    {"x", {Quantity::X}},
    {"east", {Quantity::X}},
    {"easting", {Quantity::X}},
    {"y", {Quantity::Y}},
    {"north", {Quantity::Y}},
    {"northing", {Quantity::Y}},
    {"lon", {Quantity::X, true}},
    {"lng", {Quantity::X, true}},
    {"long", {Quantity::X, true}},
    {"longitude", {Quantity::X, true}},
    {"lat", {Quantity::Y, true}},
    {"latitude", {Quantity::Y, true}},
    {"z", {Quantity::Height}},
    {"height", {Quantity::Height}},
    {"ele", {Quantity::Height}},
    {"elev", {Quantity::Height}},
    {"elevation", {Quantity::Height}},
    {"alt", {Quantity::Height}},
    {"altitude", {Quantity::Height}},
    {"width", {Quantity::Width}},
    {"wtrright", {Quantity::RightWidth}},
    {"rightwidth", {Quantity::RightWidth}},
    {"widthright", {Quantity::RightWidth}},
    {"wtrleft", {Quantity::LeftWidth}},
    {"leftwidth", {Quantity::LeftWidth}},
    {"widthleft", {Quantity::LeftWidth}},
});
constexpr auto kFillerWords = std::to_array<std::string_view>(
    {"in", "pos", "position", "coord", "coordinate", "columns", "gps", "road", "track"});

struct Title {
    std::optional<Meaning> meaning;
    std::optional<Unit> unit;
    bool bracketed = false;  ///< has a remark in brackets, which is where a unit would be
};

std::vector<std::string_view> wordsOf(std::string_view text) {
    constexpr std::string_view kPunctuation = " \t\r\n#_-./:,'\"()[]*%";
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(kPunctuation); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(kPunctuation, start);
        words.push_back(trimmed(text.substr(start, end - start)));
        start = text.find_first_not_of(kPunctuation, end);
    }
    return words;
}

Title parseTitle(std::string_view cell) {
    if (cell.size() > kLongestTitle) return {};
    const std::string lower = lowerCase(cell);
    const std::size_t bracket = std::min(lower.find_first_of("([", 1), lower.size());
    Title title{.bracketed = bracket < lower.size()};
    std::string name;
    for (const std::string_view word : wordsOf(lower)) {
        if (const auto unit = unitNamed(word)) {
            title.unit = unit;
        } else if (word.data() < &lower[bracket] && std::count(kFillerWords.begin(), kFillerWords.end(), word) == 0) {
            name += word;
        }
    }
    for (const auto& [known, meaning] : kMeanings) {
        if (known == name) title.meaning = meaning;
    }
    return title;
}

bool namesPair(const CsvRow& row, bool inDegrees) {
    const auto names = [&](Quantity field) {
        return std::any_of(row.cells.begin(), row.cells.end(), [&](const CsvCell& cell) {
            const std::optional<Meaning> meaning = parseTitle(cell.text).meaning;
            return meaning && meaning->field == field && meaning->inDegrees == inDegrees;
        });
    };
    return names(Quantity::X) && names(Quantity::Y);
}

/// Splitting at spaces tears `# x (m) y (m)` into more cells than there are columns.
std::vector<CsvCell> rejoinTitles(const CsvRow& header) {
    std::vector<CsvCell> titles;
    for (const CsvCell& cell : header.cells) {
        if (cell.text.empty() || (titles.empty() && (cell.text == "#" || cell.text == "//"))) continue;
        if (!titles.empty() && (cell.text.starts_with('(') || cell.text.starts_with('['))) {
            titles.back().text = {titles.back().text.data(), cell.text.data() + cell.text.size()};
        } else {
            titles.push_back(cell);
        }
    }
    return titles;
}

void addColumn(const CsvCell& cell, std::size_t index, CsvColumns& columns, Diagnostics& diagnostics) {
    const Title title = parseTitle(cell.text);
    if (!title.meaning) return;
    const auto [field, angle] = *title.meaning;
    if ((field == Quantity::X || field == Quantity::Y) && angle != columns.inDegrees) return;
    if (const auto& earlier = columns[field]) {
        diagnostics.error(cell.position, fmt::format("the columns {} and {} mean the same; rename the one to ignore",
                                                     excerpt(earlier->title), excerpt(cell.text)));
    } else if (title.unit && title.unit->angle != angle) {
        diagnostics.error(
            cell.position,
            fmt::format("the unit doesn't fit {}; lat and lon are degrees, the rest lengths", excerpt(cell.text)));
    } else if (title.bracketed && !title.unit) {
        diagnostics.warning(cell.position, fmt::format("{} names no known unit, so it is read as {}; if so, remove the "
                                                       "brackets",
                                                       excerpt(cell.text), angle ? "degrees" : "metres"));
    }
    columns[field] = {index, cell.text, title.unit.value_or(Unit{.angle = angle})};
}

}  // namespace

bool isCsvHeader(const CsvRow& row) {
    return namesPair(row, false) || namesPair(row, true);
}

bool namesAnyColumn(const CsvRow& row) {
    return std::any_of(row.cells.begin(), row.cells.end(),
                       [](const CsvCell& cell) { return parseTitle(cell.text).meaning.has_value(); });
}

std::optional<CsvColumns> columnsByName(const CsvRow& header, char delimiter, Diagnostics& diagnostics) {
    const CsvRow titles{delimiter == ' ' ? rejoinTitles(header) : header.cells};
    CsvColumns columns{.count = titles.cells.size(), .inDegrees = !namesPair(header, false)};
    if (!columns.inDegrees && namesPair(header, true)) {
        diagnostics.warning(header.position(),
                            "x and y are used, not lat and lon; rename x and y to use those instead");
    }
    const int errorsBefore = diagnostics.errorCount();
    for (std::size_t i = 0; i < titles.cells.size(); ++i) addColumn(titles[i], i, columns, diagnostics);
    if (!columns[Quantity::X] || !columns[Quantity::Y]) {
        diagnostics.error(header.position(), "this header is unclear; write it as x, y or as lat, lon");
    }
    if (columns[Quantity::RightWidth].has_value() != columns[Quantity::LeftWidth].has_value()) {
        diagnostics.warning(header.position(), "the width of one side alone is ignored; add the other, or a 'width'");
        columns[Quantity::RightWidth] = columns[Quantity::LeftWidth] = std::nullopt;
    }
    return diagnostics.errorCount() == errorsBefore ? std::optional(columns) : std::nullopt;
}

std::optional<CsvColumns> columnsByCount(const CsvRow& first, Diagnostics& diagnostics) {
    std::size_t margin = 0;
    while (first[margin].text.empty()) ++margin;
    CsvColumns columns{.count = first.filled()};
    const std::size_t used = columns.count - margin;
    if (used > 4) {
        diagnostics.error(first.position(),
                          fmt::format("{} columns and no header to tell which are x and y; add a line "
                                      "above that names each, like x,y,height,note",
                                      used));
        return std::nullopt;
    }
    columns[Quantity::X] = {margin, "x"};
    columns[Quantity::Y] = {margin + 1, "y"};
    if (used == 4) {
        columns[Quantity::RightWidth] = {margin + 2, "right width"};
        columns[Quantity::LeftWidth] = {margin + 3, "left width"};
    } else if (first.cells.size() > margin + 2) {
        columns[Quantity::Height] = {margin + 2, "height"};
        columns.count = margin + 3;
    }
    return columns;
}

bool takeUnitsRow(const CsvRow& row, CsvColumns& columns) {
    CsvColumns withUnits = columns;
    bool any = false;
    for (std::optional<CsvColumn>& column : withUnits.byField) {
        if (!column) continue;
        const std::string_view text = row[column->index].text;
        if (wordsOf(text).empty()) continue;  // nothing, or a dash
        const std::optional<Unit> unit = parseTitle(text).unit;
        if (!unit || unit->angle != column->unit.angle || std::any_of(text.begin(), text.end(), isDigit)) return false;
        column->unit = *unit;
        any = true;
    }
    if (any) columns = withUnits;
    return any;
}

}  // namespace hairpin::road
