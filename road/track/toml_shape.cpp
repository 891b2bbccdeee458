#include <fmt/core.h>

#include <algorithm>

#include "road/import/point_line.hpp"
#include "road/track/toml_parts.hpp"

namespace hairpin::road {
namespace {

/// `[260,25, 520]` is valid TOML; only its uneven spacing tells that 260.25 may have been meant.
void warnOfDecimalComma(const std::vector<TomlValue>& numbers) {
    const auto touchesNext = [&](std::size_t i) {
        const SourcePosition end = numbers[i].endPosition();
        const SourcePosition next = numbers[i + 1].position();
        return end.line == next.line && end.column + 1 == next.column;
    };
    if (touchesNext(0) == touchesNext(1)) return;
    const std::size_t first = touchesNext(0) ? 0 : 1;
    const double whole = numbers[first].number(kCoordinateRange).value_or(0);
    const double decimals = numbers[first + 1].number(kCoordinateRange).value_or(0);
    if (whole != std::floor(whole) || decimals != std::floor(decimals) || decimals <= 0) return;
    numbers[first].warning(fmt::format(
        "'{0},{1}' is read as two numbers; write {0}.{1} if that is a decimal comma, or else put a space after it",
        whole, decimals));
}

Waypoint readListedPoint(const TomlValue& value) {
    Waypoint point{.source = value.position()};
    const std::vector<TomlValue> numbers = value.list();
    if (numbers.size() < 2 || numbers.size() > 3) {
        value.error(fmt::format("a point is [x, y] or [x, y, height], but this one has {}", numbers.size()) +
                    (numbers.size() < 2 ? " of them; add what is missing"
                                        : " numbers; write decimals with a point, not a comma, and a width as "
                                          "{ x = 0, y = 0, width = 9 }"));
        return point;
    }
    const std::optional<double> x = numbers[0].named("x").number(kCoordinateRange);
    const std::optional<double> y = numbers[1].named("y").number(kCoordinateRange);
    point.position = {x.value_or(0), y.value_or(0)};
    if (numbers.size() == 3) point.height = numbers[2].named("height").number(kCoordinateRange);
    if (x && y && point.height) warnOfDecimalComma(numbers);
    return point;
}

Waypoint readPoint(const TomlValue& value) {
    if (value.isList()) return readListedPoint(value);
    Waypoint point{.source = value.position()};
    if (auto table = value.isTable() ? value.table() : std::nullopt) {
        point.position.x = (*table)["x"].required().number(kCoordinateRange).value_or(0);
        point.position.y = (*table)["y"].required().number(kCoordinateRange).value_or(0);
        point.height = (*table)["height"].number(kCoordinateRange);
        point.width = (*table)["width"].number(kWidthRange);
        if (table->peek("z")) table->refuse("z").warning("unknown key 'z' is ignored; did you mean 'height'?");
        checkLeftoverKeys(*table, "points");
    } else {
        value.error("this is not a point; give each point brackets of its own, like [0, 400]");
    }
    return point;
}

Bend readBend(TomlTable table, const Diagnostics& diagnostics) {
    Bend bend{.source = table.position()};
    const int errorsBefore = diagnostics.errorCount();
    bend.enter = table["enter"].number(kBendLengthRange).value_or(0);
    bend.hold = table["hold"].number(kBendLengthRange).value_or(0);
    bend.leave = table["leave"].number(kBendLengthRange).value_or(0);
    if (diagnostics.errorCount() == errorsBefore && bend.enter + bend.hold + bend.leave == 0) {
        table["hold"].error("this bend has no length; give it 'enter', 'hold' or 'leave' in metres");
    }
    bend.radius = table["radius"].number(kCoordinateRange).value_or(0);
    bend.rise = table["rise"].number(kCoordinateRange).value_or(0);
    bend.width = table["width"].number(kWidthRange);
    checkLeftoverKeys(table, "bends");
    return bend;
}

std::vector<TomlValue> entriesWithinLimit(const TomlValue& list, Diagnostics& diagnostics) {
    std::vector<TomlValue> entries = list.list();
    if (!checkPointCount(entries.size(), list.position(), diagnostics)) entries.clear();
    return entries;
}

}  // namespace

void readShape(TomlTable& root, Track& track, Diagnostics& diagnostics) {
    const TomlValue points = root["points"];
    const TomlValue bends = root["bends"];
    track.shapeSource = (points ? points : bends).position();
    if (points && bends) bends.error("a track has either 'points' or 'bends', not both; remove one of them");
    if (!points && !bends) {
        points.error("there is no road; add points = [[0, 0], [0, 400], [300, 200]], or a list of 'bends'");
    }
    for (const TomlValue& value : entriesWithinLimit(points, diagnostics)) {
        if (diagnostics.hopeless()) return;
        track.points.push_back(readPoint(value));
    }
    for (const TomlValue& value : entriesWithinLimit(bends, diagnostics)) {
        if (diagnostics.hopeless()) return;
        if (const auto table = value.table()) track.bends.push_back(readBend(*table, diagnostics));
    }
}

}  // namespace hairpin::road
