#include "road/import/csv/csv_doubts.hpp"

#include "road/import/projection.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

bool hasModelWidths(const PointLine& line) {
    const auto odd = [](const Waypoint& p) { return p.width && (*p.width < kMinWidth || *p.width > kMaxWidth); };
    return 2 * std::ranges::count_if(line.points, odd) >
           std::ranges::count_if(line.points, [](auto& p) { return !!p.width; });
}

/// Whether x runs 0, 1, 2, ... or 1, 2, 3, ...
bool countsRows(const std::vector<Waypoint>& points) {
    const auto skips = [](const Waypoint& a, const Waypoint& b) { return b.position.x != a.position.x + 1; };
    const double first = points.front().position.x;
    return points.size() > 2 && (first == 0 || first == 1) && std::ranges::adjacent_find(points, skips) == points.end();
}

/// Side-on, a road is taller than it is deep, and does much of its climbing up cliffs. Noise is steep too, but low.
bool isSideOn(const std::vector<Waypoint>& points) {
    Vec2 reach;
    double tall = 0;
    double onCliffs = 0;
    for (std::size_t i = 1; i < points.size() && points[0].height && points[i].height; ++i) {
        const Vec2 offset = points[i].position - points[0].position;
        reach = {std::max(reach.x, std::abs(offset.x)), std::max(reach.y, std::abs(offset.y))};
        tall = std::max(tall, std::abs(*points[i].height - *points[0].height));
        const double rise = std::abs(*points[i].height - *points[i - 1].height);
        if (rise > length(points[i].position - points[i - 1].position) / 2) onCliffs += rise;
    }
    return tall > 2 * reach.y && tall > reach.x / 20 && onCliffs > tall / 4;
}

}  // namespace

void scaleModelWidths(PointLine& line, double scale) {
    if (!hasModelWidths(line)) return;
    for (Waypoint& point : line.points) {
        if (point.width) *point.width *= scale;
    }
}

std::string degreesFlag(const CsvColumns& columns, bool swapped) {
    CsvColumns degrees(std::next(columns.begin(), 2), columns.end());
    degrees[swapped ? Quantity::Lat : Quantity::Lon] = columns.begin()->second;
    degrees[swapped ? Quantity::Lon : Quantity::Lat] = std::next(columns.begin())->second;
    return columnsFlag(degrees);
}

std::string doubtAbout(const PointLine& line, const CsvHead& head, CsvColumns columns, const ImportOptions& options) {
    const Vec2 middle = line.points[line.points.size() / 2].position;
    const bool fits = std::abs(middle.x) <= kMaxLongitude && std::abs(middle.y) <= kMaxLatitude;
    const bool fitsSwapped = std::abs(middle.y) <= kMaxLongitude && std::abs(middle.x) <= kMaxLatitude;
    if (line.inDegrees && !fits && fitsSwapped) return "lat and lon look swapped; use " + degreesFlag(columns, true);
    if (line.inDegrees && !fits) return "these are not decimal degrees like -45.618; convert them";
    const bool guessed = !line.inDegrees && !columns.begin()->second.chosen;
    const std::string asRead = columnsFlag(columns);
    if (guessed && !head.header && head.top().filled > columns[Quantity::Y].index + 1 && countsRows(line.points)) {
        const std::size_t x = columns[Quantity::X].index + 1;
        columns = {{Quantity::X, {x}}, {Quantity::Y, {x + 1}}};
        if (x + 2 < head.top().filled) columns[Quantity::Height] = {x + 2};
        return "the first column may only number the rows; use " + columnsFlag(columns) + ", or else " + asRead;
    }
    if (hasModelWidths(line)) return "most widths fit no road; use --scale for a model, or --columns width=none";
    if (!guessed) return "";
    const double speck = std::max(1.0, length(middle) / 20);  // too small to hold a road
    const auto nearOrNoFix = [&](auto& p) { return length(p.position - middle) < speck || length(p.position) == 0; };
    const bool resized = options.scale != 1;
    if ((fits || fitsSwapped) && !resized && length(middle) > 1 && std::ranges::all_of(line.points, nearOrNoFix)) {
        const std::string flag = degreesFlag(columns, head.header ? !fits : fitsSwapped);
        return "these look like lat and lon, not metres; use " + flag + ", or the other way round";
    }
    if (!isSideOn(line.points)) return "";
    std::swap(columns[Quantity::Y], columns[Quantity::Height]);
    return "y looks like the height; use " + columnsFlag(columns) + ", or if the road is that steep " + asRead;
}

}  // namespace hairpin::road
