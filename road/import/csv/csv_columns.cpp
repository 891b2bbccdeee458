#include "road/import/csv/csv_columns.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <utility>

namespace hairpin::road {
namespace {

using enum Quantity;

constexpr auto kFlagKeys = std::to_array<std::string_view>({"x", "y", "lon", "lat", "height", "width"});
/// For each Quantity, its titles without their punctuation, units and filler words.
constexpr auto kTitles =
    std::to_array<std::string_view>({"x east easting", "y north northing", "lon lng long longitude longitudeew",
                                     "lat latitude latitudens", "z height ele elev elevation alt altitude", "width",
                                     "wtrright rightwidth widthright", "wtrleft leftwidth widthleft"});
constexpr std::string_view kFillerWords = "in pos position coord coordinate columns gps road track world decimal";

/// In lower case, parted at punctuation and as in "posX". Prose has none.
std::vector<std::string> wordsOf(std::string_view title) {
    constexpr std::size_t kLongestTitle = 60;
    std::vector<std::string> words;
    for (std::size_t i = 0, start = 0; title.size() <= kLongestTitle && i <= title.size(); ++i) {
        const bool mark = i == title.size() || title.substr(i, 1).find_first_of(" \t\r\n#_-./:,'\"()[]*%") == 0;
        if (!mark && !(i > 0 && title[i - 1] >= 'a' && title[i] >= 'A' && title[i] <= 'Z')) continue;
        if (i > start) words.push_back(lowerCase(trimmed(title.substr(start, i - start))));
        start = mark ? i + 1 : i;
    }
    return words;
}

std::vector<std::string> wordsBeforeBrackets(std::string_view title) {
    return wordsOf(title.substr(0, title.find_first_of("([", 1)));
}

bool isTitled(std::string_view title, std::string_view name) {
    return !wordsOf(name).empty() && (wordsOf(title) == wordsOf(name) || wordsBeforeBrackets(title) == wordsOf(name));
}

CsvColumn parseTitle(std::string_view cell) {
    CsvColumn column{.title = std::string(cell)};
    std::string title(cell);
    for (const auto& [wide, plain] : {std::pair("（", "  ("), std::pair("）", ")  ")}) {  // East Asian brackets
        if (title.find(wide) != title.npos) title.replace(title.find(wide), 3, plain);
    }
    for (const std::string& word : wordsOf(title)) {
        if (word == "g" || title.find("m/s") != title.npos) return column;  // a force or a speed
        if (unitNamed(word)) column.unit = unitNamed(word);
    }
    column.unknownUnit = !column.unit && wordsBeforeBrackets(title) != wordsOf(title);
    std::string name;
    for (const std::string& word : wordsBeforeBrackets(title)) {
        if (!unitNamed(word) && !isAmong(word, kFillerWords)) name += word;
    }
    const auto known = std::ranges::find_if(kTitles, [&](std::string_view titles) { return isAmong(name, titles); });
    if (known != kTitles.end()) column.quantity = static_cast<Quantity>(known - kTitles.begin());
    return column;
}

/// Every column, with what its title and the notes under it say, or with no header what its place says.
std::vector<CsvColumn> describeColumns(const CsvHead& head, bool byPlace) {
    std::vector<CsvColumn> all;
    for (std::size_t i = 0; i < head.top().cells.size(); ++i) {
        all.push_back(parseTitle(head.header ? std::string(head.top()[i].text) : fmt::format("column {}", i + 1)));
        all[i].index = i;
        for (const CsvRow& note : head.notes) {
            if (isAmong(note[i].text, "g")) all[i].quantity.reset();
            if (!all[i].unit && std::ranges::none_of(note[i].text, isDigit))
                all[i].unit = parseTitle(note[i].text).unit;
        }
    }
    std::size_t at = 0;
    while (head.top()[at].text.empty()) ++at;
    const std::size_t count = head.top().filled - at;
    for (const Quantity next : count == 4 ? std::vector{X, Y, RightWidth, LeftWidth} : std::vector{X, Y, Height}) {
        if (byPlace && count <= 4 && at < all.size()) all[at++].quantity = next;
    }
    return all;
}

/// Gives the chosen columns their quantities, and takes those from all others. If it can't, says why.
std::string applyChoice(const ColumnChoice& choice, std::vector<CsvColumn>& all) {
    for (CsvColumn& column : all) {
        if (column.quantity && choice.contains(std::min(*column.quantity, Width))) column.quantity.reset();
    }
    for (const auto& [quantity, name] : choice) {
        const auto fits = [n = name](auto& c) { return std::to_string(c.index + 1) == n || isTitled(c.title, n); };
        const auto column = std::ranges::find_if(all, fits);
        if (name == "none") continue;
        if (std::ranges::count_if(all, fits) != 1) {
            return fmt::format("no one column is {}; give --columns a title, or 1 to {}", excerpt(name), all.size());
        }
        if (std::exchange(column->chosen, true)) return fmt::format("--columns gives {} twice", excerpt(name));
        column->quantity = quantity;
    }
    return "";
}

/// Beside degrees, x and y are g-forces in a log, or if they stay small. Otherwise they are the place in metres.
bool readsDegrees(const CsvHead& head, const std::vector<CsvColumn>& all) {
    constexpr double kLargestForce = 20;  // 2 g in m/s²
    const auto find = [&](Quantity quantity) { return std::ranges::find(all, quantity, &CsvColumn::quantity); };
    const auto isSmall = [&](const CsvRow& row) {
        const auto value = [&](Quantity axis) { return parseCsvNumber(row[find(axis)->index].text).likelyValue(); };
        return std::max(std::abs(value(X)), std::abs(value(Y))) <= kLargestForce;
    };
    if (find(Lon) == all.end() || find(Lat) == all.end()) return false;
    if (find(X) == all.end() || find(Y) == all.end()) return true;
    return isRecording(head, true) || std::ranges::all_of(head.numbers, isSmall);
}

/// To offer when titles don't tell: two that barely change, as degrees do, or else the first that don't count rows.
CsvColumns likelyPair(const CsvHead& head) {
    std::vector<CsvColumn> lengths;
    std::vector<CsvColumn> angles;
    for (std::size_t i = 0; !head.numbers.empty() && i < head.top().filled; ++i) {
        const CsvNumber first = parseCsvNumber(head.numbers.front()[i].text);
        const double change = parseCsvNumber(head.numbers.back()[i].text).likelyValue() - first.likelyValue();
        if (first.valid() && change + 1 != static_cast<double>(head.numbers.size())) lengths.push_back({i});
        if (change != 0 && std::abs(change) < 0.1 && std::abs(first.likelyValue()) <= 180) angles.push_back({i});
    }
    if (angles.size() >= 2) return {{Lat, angles[0]}, {Lon, angles[1]}};
    return lengths.size() >= 2 ? CsvColumns{{X, lengths[0]}, {Y, lengths[1]}} : CsvColumns{{X, {0}}, {Y, {1}}};
}

}  // namespace

std::optional<ColumnChoice> parseColumnChoice(std::string_view flag, Diagnostics& diagnostics) {
    CsvRow row;
    CsvRows(flag, ',').next(row);
    ColumnChoice choice;
    for (const auto& [text, position] : row.cells) {
        const auto key = std::ranges::find(kFlagKeys, lowerCase(trimmed(text.substr(0, text.find('=')))));
        if (key == kFlagKeys.end() || text.find('=') >= text.size() - 1) continue;
        choice.emplace(static_cast<Quantity>(key - kFlagKeys.begin()), trimmed(text.substr(text.find('=') + 1)));
    }
    const bool mixed = (choice.contains(X) || choice.contains(Y)) && (choice.contains(Lon) || choice.contains(Lat));
    if (choice.size() == row.filled && !mixed) return choice;
    diagnostics.error({}, "--columns takes x and y or else lat and lon, height and width, each once, as in x=East,y=3");
    return std::nullopt;
}

std::string columnsFlag(const CsvColumns& columns) {
    std::string flag;
    for (const auto& [key, column] : columns) {
        if (key <= Width) flag += fmt::format(",{}={}", kFlagKeys[static_cast<std::size_t>(key)], column.index + 1);
    }
    return "--columns " + flag.erase(0, 1);
}

bool isCsvHeader(const CsvRow& row, const ColumnChoice& choice) {
    CsvColumns named;
    for (const CsvCell& cell : row.cells) named[parseTitle(cell.text).quantity.value_or(Width)];
    if ((named.contains(X) && named.contains(Y)) || (named.contains(Lon) && named.contains(Lat))) return true;
    const auto titled = [&](const auto& entry) {
        return std::ranges::any_of(row.cells, [&](const CsvCell& cell) { return isTitled(cell.text, entry.second); });
    };
    const auto byTitle = [](auto& entry) {
        return entry.second != "none" && !std::ranges::all_of(entry.second, isDigit);
    };
    return std::ranges::count_if(choice, titled) >= std::max(std::ranges::count_if(choice, byTitle), std::ptrdiff_t{1});
}

bool isRecording(const CsvHead& head, bool inDegrees) {
    for (std::size_t i = 0; !head.numbers.empty() && i < head.top().filled; ++i) {
        const std::string_view value = head.numbers.back()[i].text;
        if (std::ranges::none_of(value, isDigit)) continue;
        if (isDigit(value.front()) && std::ranges::count(value, ':') >= 2) return true;  // a clock
        const std::vector<std::string> words = wordsOf(head.header ? head.top()[i].text : "");
        const auto says = [&](auto list) {
            return std::ranges::any_of(words, [&](auto& w) { return isAmong(w, list); });
        };
        if (says("time timestamp datetime utc elapsed seconds millis lap laptime")) return true;
        // Beside metres, speeds come with a computed racing line.
        if (inDegrees && says("t speed velocity sats satellites hdop rpm") && !says("limit max")) return true;
    }
    return false;
}

std::optional<CsvColumns> findCsvColumns(const CsvHead& head, const ColumnChoice& choice, Diagnostics& diagnostics) {
    const bool placeChosen = !choice.empty() && choice.begin()->first < Height;
    std::vector<CsvColumn> all = describeColumns(head, !head.header && !placeChosen);
    if (const std::string fault = applyChoice(choice, all); !fault.empty()) {
        diagnostics.error(head.top().position(), fault);
        return std::nullopt;
    }
    const bool inDegrees = placeChosen ? choice.begin()->first >= Lon : readsDegrees(head, all);
    const auto isX = [](const CsvColumn& column) { return column.quantity == X && isTitled(column.title, "x"); };
    const bool zIsForce = inDegrees && !choice.contains(Height) && std::ranges::any_of(all, isX);
    // Of one quantity in several units, metres are the least likely to have been rounded.
    const auto trust = [](const CsvColumn& c) {
        return c.unit ? (c.unit->size == 1 ? 2 : 1) : (c.unknownUnit ? 0 : 2);
    };
    CsvColumns columns;
    std::string doubt;
    SourcePosition at = head.top().position();
    for (const CsvColumn& column : all) {
        if (!column.quantity || (zIsForce && isTitled(column.title, "z"))) continue;
        if (column.quantity < Height && (column.quantity >= Lon) != inDegrees) continue;
        CsvColumn& kept = columns.emplace(*column.quantity, column).first->second;
        if (trust(column) > trust(kept)) kept = column;
        if (kept.index == column.index || trust(column) < trust(kept)) continue;
        at = head.top()[column.index].position;
        doubt = fmt::format("the columns {} and {} mean the same", excerpt(kept.title), excerpt(column.title));
    }
    if (!columns.contains(inDegrees ? Lon : X) || !columns.contains(inDegrees ? Lat : Y)) {
        doubt = "no header names both x and y, or both lat and lon";
        columns = likelyPair(head);
    }
    if (doubt.empty()) return columns;
    diagnostics.error(at, doubt + "; say which to read, such as " + columnsFlag(columns));
    return std::nullopt;
}

}  // namespace hairpin::road
