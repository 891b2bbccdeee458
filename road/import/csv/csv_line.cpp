#include "road/import/csv/csv_line.hpp"

#include <fmt/format.h>

#include <utility>

#include "road/import/csv/csv_doubts.hpp"
#include "road/import/csv/csv_head.hpp"

namespace hairpin::road {
namespace {

bool isBlankValue(std::string_view text) {
    return text.empty() || isAmong(text, "- -- – na n/a #n/a nan -nan null none");
}

bool hemisphereFits(char letter, Quantity quantity) {
    if (quantity == Quantity::Lat) return letter == 'n' || letter == 's';
    return quantity == Quantity::Lon && (letter == 'e' || letter == 'w');
}

class CsvReader {
public:
    CsvReader(const CsvHead& head, const CsvColumns& columns, Diagnostics& diagnostics)
        : head_(head), columns_(columns), diagnostics_(diagnostics) {}

    /// In two passes, since the decimal mark is known only after one. The first bad row stands for all.
    std::optional<PointLine> read(std::string_view utf8) {
        CsvRow row;
        std::size_t count = 0;
        for (CsvRows rows(utf8, head_.delimiter); rows.next(row);) {
            if (!isPoint(row, count == 0)) continue;
            if (!checkRow(row) || !checkPointCount(++count, row.position(), diagnostics_)) return std::nullopt;
        }
        PointLine line{.inDegrees = inDegrees_, .origin = recorded_ ? LineOrigin::Recorded : LineOrigin::Drawn};
        for (CsvRows rows(utf8, head_.delimiter); rows.next(row);) {
            if (isPoint(row, line.points.empty())) line.points.push_back(toWaypoint(row));
        }
        return line;
    }

private:
    void warnOnce(SourcePosition position, std::string_view message) {
        if (std::ranges::count(diagnostics_.all(), message, &Diagnostic::message) == 0)
            diagnostics_.warning(position, std::string(message));
    }

    bool isPoint(const CsvRow& row, bool atTop) {
        const std::string_view x = row[east_.index].text;
        const std::string_view y = row[north_.index].text;
        if (row.position().line < head_.firstLine || row.isComment() || (!x.empty() && x == east_.title)) return false;
        if (recorded_ && (isBlankValue(x) || isBlankValue(y))) return false;  // no fix
        const bool wordy = std::ranges::none_of(x, isDigit) && std::ranges::none_of(y, isDigit);
        if (atTop && head_.header && (wordy || (x == y && !parseCsvNumber(x).valid()))) return false;  // units, sources
        const bool oneText = head_.delimiter == ' ' || (row.filled == 1 && !isDigit(row[0].text.front()));
        const bool summary =
            row.has("total total: totals subtotal sum average mean") || lowerCase(row[0].text) == "grand total";
        if (!summary && !(x.empty() && y.empty()) && !(oneText && numbersIn(row) == 0)) return true;
        warnOnce(row.position(), "this row is not a point, so it and any like it are skipped; start a remark with #");
        return false;
    }

    bool checkRow(const CsvRow& row) {
        // Where cells are told apart by their order alone, a missing one is as bad as one too many.
        const std::size_t count = head_.top().filled;
        const bool tooFew = row.cells.size() < count && head_.delimiter == (head_.header ? ' ' : ',');
        if (tooFew || row.filled > head_.top().cells.size()) {
            const char* hint = head_.delimiter == ',' ? ", and write decimals with a point, not a comma" : "";
            diagnostics_.error(row[count].position,
                               fmt::format("{} cells, not {}; make the rows match{}", row.filled, count, hint));
            return false;
        }
        return std::ranges::all_of(columns_,
                                   [&](auto& entry) { return checkCell(row[entry.second.index], entry.second); });
    }

    bool checkCell(const CsvCell& cell, const CsvColumn& column) {
        const bool isPlace = column.quantity < Quantity::Height;
        if (!isPlace && isBlankValue(cell.text)) return true;
        const CsvNumber number = parseCsvNumber(cell.text);
        sawPoint_ = sawPoint_ || (number.withPoint && !number.withComma);
        sawComma_ = sawComma_ || (number.withComma && !number.withPoint);
        const bool angle = inDegrees_ && isPlace;
        const bool unitFits = number.unit.value_or(column.unit.value_or(Unit{1, angle})).angle == angle;
        if (number.valid() && unitFits &&
            (number.hemisphere == 0 || hemisphereFits(number.hemisphere, *column.quantity)))
            return true;
        std::string advice =
            angle ? "write a finite number of degrees like -45.618" : "write a finite length like 12.5";
        const bool swapped = hemisphereFits(number.hemisphere, &column == &east_ ? Quantity::Lat : Quantity::Lon);
        if (number.valid() && isPlace && (!angle || swapped)) advice = "use " + degreesFlag(columns_, swapped);
        const std::string text = cell.text.empty() ? "missing" : excerpt(cell.text);
        diagnostics_.error(cell.position, fmt::format("{} is {}; {}", excerpt(column.title), text, advice));
        return false;
    }

    /// Settles whether 1,250 is a little over one or over a thousand, by how the file writes its other numbers.
    double settle(const CsvNumber& number, const CsvCell& cell) {
        double value = number.likelyValue();
        double other = number.withComma.value_or(value);
        if (value == other || sawPoint_ != sawComma_) return sawPoint_ ? value : other;
        // With nothing to go by, the mark is taken for a decimal one. For a point that is no guess, unless semicolons
        // show that the file comes from a place where points group thousands.
        const bool hasPoint = cell.text.find('.') != std::string_view::npos;
        if (!hasPoint) std::swap(value, other);
        if ((!sawPoint_ && hasPoint && head_.delimiter != ';') || std::exchange(guessed_, true)) return value;
        const std::string guess = fmt::format("{} is read as {}, not {}", excerpt(cell.text), value, other);
        if (sawPoint_) diagnostics_.error(cell.position, guess + ", but the file mixes decimal marks; use only one");
        if (!sawPoint_) diagnostics_.warning(cell.position, guess + "; if wrongly, leave out thousands separators");
        return value;
    }

    std::optional<double> valueOf(const CsvRow& row, Quantity quantity) {
        if (!columns_.contains(quantity) || isBlankValue(row[columns_.at(quantity).index].text)) return std::nullopt;
        const CsvColumn& column = columns_.at(quantity);
        const CsvNumber number = parseCsvNumber(row[column.index].text);
        const double value =
            settle(number, row[column.index]) * number.unit.value_or(column.unit.value_or(Unit{})).size;
        char hemisphere = number.hemisphere;
        // A letter in a cell nearby counts only if the other angle has one too, since a lone W may be a heading.
        for (const int offset : {1, -1, 2}) {
            const auto beside = [&](const CsvColumn& angle) { return hemisphereNamed(row[angle.index + offset].text); };
            if (hemisphere != 0 || !hemisphereFits(beside(column), quantity)) continue;
            if (beside(east_) != 0 && beside(north_) != 0) hemisphere = beside(column);
        }
        return hemisphere == 's' || hemisphere == 'w' ? -std::abs(value) : value;
    }

    Waypoint toWaypoint(const CsvRow& row) {
        Waypoint point{.position = {*valueOf(row, *east_.quantity), *valueOf(row, *north_.quantity)},
                       .height = valueOf(row, Quantity::Height),
                       .width = valueOf(row, Quantity::Width),
                       .source = row[std::min(east_.index, north_.index)].position};
        const std::optional<double> right = valueOf(row, Quantity::RightWidth);
        const std::optional<double> left = valueOf(row, Quantity::LeftWidth);
        if (!point.width && right && left) point.width = *right + *left;
        if (!point.width && (right || left)) warnOnce(point.source, "a width on one side only is ignored; give both");
        return point;
    }

    const CsvHead& head_;
    const CsvColumns& columns_;
    Diagnostics& diagnostics_;
    const CsvColumn& east_ = columns_.begin()->second;
    const CsvColumn& north_ = std::next(columns_.begin())->second;
    bool inDegrees_ = columns_.contains(Quantity::Lon);
    bool recorded_ = isRecording(head_, inDegrees_);
    bool sawPoint_ = false;
    bool sawComma_ = false;
    bool guessed_ = false;
};

}  // namespace

std::optional<PointLine> readCsvLine(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics) {
    const std::optional<ColumnChoice> choice = parseColumnChoice(options.columns, diagnostics);
    const std::optional<CsvHead> head = choice ? findCsvHead(utf8, *choice, diagnostics) : std::nullopt;
    const std::optional<CsvColumns> columns = head ? findCsvColumns(*head, *choice, diagnostics) : std::nullopt;
    std::optional<PointLine> line = columns ? CsvReader(*head, *columns, diagnostics).read(utf8) : std::nullopt;
    if (!line || line->points.size() < 2) return line;
    for (const auto& [quantity, column] : *columns) {
        if (column.unit || !column.unknownUnit || column.chosen) continue;
        diagnostics.warning(head->top().position(), excerpt(column.title) + " names no known unit, so none is applied");
    }
    scaleModelWidths(*line, roughScale(*line, options));
    const std::string doubt = doubtAbout(*line, *head, *columns, options);
    if (!doubt.empty()) diagnostics.error(line->points.front().source, doubt);
    return doubt.empty() ? std::move(line) : std::nullopt;
}

}  // namespace hairpin::road
