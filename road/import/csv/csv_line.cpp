#include "road/import/csv/csv_line.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "road/import/csv/csv_layout.hpp"
#include "road/import/csv/decimal_mark.hpp"
#include "road/text/strings.hpp"

namespace hairpin::road {
namespace {

/// The cells of one row that are of use, by Quantity.
using PointCells = std::array<CsvCell, kFieldCount>;

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> words) {
    return !text.empty() && !isDigit(text.back()) && std::count(words.begin(), words.end(), lowerCase(text)) > 0;
}

bool isBlankValue(std::string_view text) {
    return text.empty() || isOneOf(text, {"-", "–", "na", "n/a", "null", "none"});
}

bool isSummary(const CsvRow& row) {
    return std::any_of(row.cells.begin(), row.cells.end(), [](const CsvCell& cell) {
        return isOneOf(cell.text, {"total", "total:", "totals", "subtotal", "grand total", "sum", "average", "mean"});
    });
}

class CsvReader {
public:
    CsvReader(CsvLayout layout, Diagnostics& diagnostics)
        : layout_(std::move(layout)), mark_(layout_.delimiter), diagnostics_(diagnostics) {}

    std::optional<PointLine> read(std::string_view utf8) {
        CsvRows rows(utf8, layout_.delimiter);
        for (CsvRow row; rows.next(row);) {
            if (row.position().line < layout_.firstLine || row.isComment() || repeatsHeader(row)) continue;
            take(row);
            if (!checkPointCount(++rowCount_, row.position(), diagnostics_) || diagnostics_.hopeless()) return {};
        }
        for (const CsvCell& remark : remarks_) {
            diagnostics_.warning(remark.position, fmt::format("{} is not a point and is skipped; start a remark with #",
                                                              excerpt(remark.text)));
        }
        PointLine line{.inDegrees = layout_.columns.inDegrees};
        for (const PointCells& cells : points_) line.points.push_back(toWaypoint(cells));
        return line;
    }

private:
    bool repeatsHeader(const CsvRow& row) const {
        return layout_.header && row.filled() == layout_.header->filled() &&
               std::equal(row.cells.data(), row.cells.data() + row.filled(), layout_.header->cells.data(),
                          [](const CsvCell& a, const CsvCell& b) { return a.text == b.text; });
    }

    PointCells cellsOf(const CsvRow& row) const {
        PointCells cells;
        for (std::size_t field = 0; field < kFieldCount; ++field) {
            if (const auto& column = layout_.columns.byField[field]) cells[field] = row[column->index];
        }
        return cells;
    }

    /// A note, a total, or a row with something in the ignored columns only.
    bool isRemark(const CsvRow& row, const PointCells& cells) const {
        if ((cells[0].text.empty() && cells[1].text.empty()) || isSummary(row)) return true;
        const bool oneText = layout_.delimiter == ' ' || (row.filled() == 1 && !isDigit(row[0].text.front()));
        return oneText && numbersIn(row) == 0;
    }

    void take(const CsvRow& row) {
        const PointCells cells = cellsOf(row);
        if (isRemark(row, cells)) {
            remarks_.push_back(*std::find_if(row.cells.begin(), row.cells.end(),
                                             [](const CsvCell& cell) { return !cell.text.empty(); }));
            return;
        }
        if (!checkCellCount(row)) return;
        bool good = true;
        for (std::size_t field = 0; field < kFieldCount; ++field) {
            if (const auto& column = layout_.columns.byField[field])
                good &= checkCell(cells[field], *column, field < 2);
        }
        if (good) points_.push_back(cells);
    }

    /// Where cells are told apart by their order alone, a missing one is as bad as one too many.
    bool checkCellCount(const CsvRow& row) {
        const std::size_t count = layout_.columns.count;
        const bool tooFew = layout_.header ? layout_.delimiter == ' ' && row.filled() < count
                                           : row.cells.size() < count && layout_.delimiter == ',';
        if (row.filled() <= count && !tooFew) return true;
        diagnostics_.error(
            row[std::min(row.filled(), count)].position,
            fmt::format("this row has {} cells but the {} has {}; {}", row.filled(),
                        layout_.header ? "header" : "first", count,
                        layout_.delimiter == ',' ? "make them match, and write decimals with a point, not a comma"
                                                 : "make them match"));
        return false;
    }

    bool checkCell(const CsvCell& cell, const CsvColumn& column, bool required) {
        if (!required && isBlankValue(cell.text)) return true;
        const CsvNumber number = parseCsvNumber(cell.text);
        if (number.valid() && (!number.unit || number.unit->angle == column.unit.angle)) {
            mark_.observe(number);
            return true;
        }
        diagnostics_.error(cell.position,
                           fmt::format("{} is {}; write a finite number{}{}", excerpt(column.title),
                                       cell.text.empty() ? "missing" : excerpt(cell.text),
                                       column.unit.angle ? " of degrees like -45.618" : " like 12.5",
                                       layout_.header ? "" : ", or add a header that names the columns x and y"));
        return false;
    }

    std::optional<double> valueOf(const PointCells& cells, Quantity field) {
        const std::optional<CsvColumn>& column = layout_.columns[field];
        const CsvCell& cell = cells[static_cast<std::size_t>(field)];
        if (!column || isBlankValue(cell.text)) return std::nullopt;
        const CsvNumber number = parseCsvNumber(cell.text);
        return mark_.valueOf(number, cell, diagnostics_) * number.unit.value_or(column->unit).size;
    }

    Waypoint toWaypoint(const PointCells& cells) {
        Waypoint point{.position = {valueOf(cells, Quantity::X).value_or(0), valueOf(cells, Quantity::Y).value_or(0)},
                       .height = valueOf(cells, Quantity::Height),
                       .width = valueOf(cells, Quantity::Width),
                       .source = cells[cells[0].position.column < cells[1].position.column ? 0 : 1].position};
        const std::optional<double> right = valueOf(cells, Quantity::RightWidth);
        const std::optional<double> left = valueOf(cells, Quantity::LeftWidth);
        if (point.width || (!right && !left)) return point;
        if (right && left) {
            point.width = *right + *left;
        } else {
            diagnostics_.error(point.source, "this point has a width on one side only; give both or neither");
        }
        return point;
    }

    CsvLayout layout_;
    DecimalMark mark_;
    Diagnostics& diagnostics_;
    std::vector<PointCells> points_;
    std::vector<CsvCell> remarks_;
    std::size_t rowCount_ = 0;
};

/// Whether x runs 0, 1, 2, ... or 1, 2, 3, ...
bool countsRows(const std::vector<Waypoint>& points) {
    if (points.size() < 3 || (points.front().position.x != 0 && points.front().position.x != 1)) return false;
    return std::adjacent_find(points.begin(), points.end(), [](const Waypoint& a, const Waypoint& b) {
               return b.position.x != a.position.x + 1;
           }) == points.end();
}

}  // namespace

std::optional<PointLine> readCsvLine(std::string_view utf8, const ImportOptions& /*options*/,
                                     Diagnostics& diagnostics) {
    const std::optional<CsvLayout> layout = findCsvLayout(utf8, diagnostics);
    if (!layout) return std::nullopt;
    std::optional<PointLine> line = CsvReader(*layout, diagnostics).read(utf8);
    if (line && !layout->header && layout->columns.count > 2 && countsRows(line->points)) {
        diagnostics.error(line->points.front().source,
                          "the first column may be x or may only number the rows; add a header, like n,x,y or x,y,z");
        return std::nullopt;
    }
    return line;
}

}  // namespace hairpin::road
