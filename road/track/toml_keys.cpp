#include "road/track/toml_keys.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hairpin::road {
namespace {

template <typename Number>
KeyValue numberOrNothing(std::optional<Number> number) {
    return number ? KeyValue(static_cast<double>(*number)) : KeyValue{};
}

/// `[260,25, 520]` is valid TOML; only its uneven spacing tells that 260.25 may have been meant.
void warnOfDecimalComma(const std::vector<TomlValue>& numbers) {
    const auto touchesNext = [&](std::size_t i) {
        const SourcePosition end = numbers[i].endPosition();
        const SourcePosition next = numbers[i + 1].position();
        return end.line == next.line && end.column + 1 == next.column;
    };
    if (touchesNext(0) == touchesNext(1)) return;
    const Range range = keysOf(Waypoint{}).front().range;
    const std::size_t first = touchesNext(0) ? 0 : 1;
    const double whole = numbers[first].number(range).value_or(0);
    const double decimals = numbers[first + 1].number(range).value_or(0);
    if (whole != std::floor(whole) || decimals != std::floor(decimals) || decimals <= 0) return;
    numbers[first].warning(fmt::format(
        "'{0},{1}' is read as two numbers; write {0}.{1} if that is a decimal comma, or else put a space after it",
        whole, decimals));
}

Waypoint readListedPoint(const TomlValue& value) {
    Waypoint point{.source = value.position()};
    const std::vector<TomlValue> numbers = value.list();
    if (numbers.size() < 2 || numbers.size() > kListedPointKeys) {
        value.error(fmt::format("a point is [x, y] or [x, y, height], but this one has {}", numbers.size()) +
                    (numbers.size() < 2 ? " of them; add what is missing"
                                        : " numbers; write decimals with a point, not a comma, and a width as "
                                          "{ x = 0, y = 0, width = 9 }"));
        return point;
    }
    std::size_t read = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const Key<Waypoint>& key = keysOf(point)[i];
        const KeyValue number = readKeyValue(key, numbers[i].named(key.name));
        if (number == KeyValue{}) continue;
        key.set(point, number);
        ++read;
    }
    if (read == kListedPointKeys) warnOfDecimalComma(numbers);
    return point;
}

/// For a rule that has either `at`, or `from` and `to`.
void finishPlace(ReadTable& table, WaypointRange& range) {
    if (!table.gives("to")) range.to = range.from;
    for (const std::string_view key : {"from", "to"}) {
        if (!table["at"] || !table.peek(key)) continue;
        table.refuse(key).error(fmt::format("'at' places one object, so '{}' has no use; remove one", key));
    }
}

bool checkAngle(ReadTable& table, const Bend& bend) {
    const auto refuse = [&](const std::string& why) {
        if (!table.wrong("radius")) table["angle"].error(why);
        return false;
    };
    if (table.peek("hold")) return refuse("'angle' sets how long the bend holds, so 'hold' has no use; remove one");
    if (bend.radius == 0) return refuse("a straight has no angle; give it a 'radius', or use 'hold'");
    if (bend.angle < 0 && bend.radius > 0)
        return refuse("this angle turns left and its radius right; make the radius negative to turn left");
    if (bend.angle == 0) return refuse("an angle of 0 leaves this bend no length; use 'hold' for a straight");
    if (bend.held() >= 0) return true;
    const double eased = (bend.enter / 3 + bend.leave / 2) / std::abs(bend.radius) * 180 / std::numbers::pi;
    return refuse(
        fmt::format("'enter' and 'leave' alone turn by {:.1f} degrees; shorten them, or widen the radius", eased));
}

}  // namespace

KeyValue readKeyValue(const KeyInfo& key, const TomlValue& value) {
    if (key.generated && !value.isText()) {
        value.warning(fmt::format("'{}' is ignored, as it is not the text that the game writes; remove it", key.name));
        return {};
    }
    if (key.type == KeyType::Flag || (key.orFlag && value.isBoolean())) return numberOrNothing(value.boolean());
    if (key.type == KeyType::Number) return numberOrNothing(value.number(key.range));
    if (key.type == KeyType::Whole) return numberOrNothing(value.integer(key.range));
    if (key.type == KeyType::Choice) return numberOrNothing(value.choiceIndex(key.choices));
    const std::optional<std::string> text = value.text();
    return text ? KeyValue(*text) : KeyValue{};
}

void readEntry(const TomlValue& value, std::string_view listName, std::vector<Waypoint>& points) {
    if (value.isList()) return points.push_back(readListedPoint(value));
    Waypoint& point = points.emplace_back(Waypoint{.source = value.position()});
    if (!value.isTable()) return value.error("this is not a point; give each point brackets of its own, like [0, 400]");
    ReadTable table(*value.table(), point);
    if (table.peek("z")) table.refuse("z").warning("unknown key 'z' is ignored; did you mean 'height'?");
    checkLeftoverKeys(table, listName);
}

void readEntry(const TomlValue& value, std::string_view, std::vector<Checkpoint>& checkpoints) {
    const std::optional<double> at = value.number(keysOf(Checkpoint{}).front().range);
    if (at) checkpoints.push_back({*at, value.position()});
}

void finishEntry(ReadTable& table, Bend& bend) {
    if (bend.angle && !checkAngle(table, bend)) bend.angle.reset();
    if (table.peek("angle")) return;
    if (bend.enter + bend.hold + bend.leave > 0 || table.wrong("enter") || table.wrong("hold") || table.wrong("leave"))
        return;
    table["hold"].error("this bend has no length; give it 'enter', 'hold' or 'leave' in metres");
}

void finishEntry(ReadTable& table, Section& section) {
    if (!table.gives("to")) section.range.to = section.range.from;
}

void finishEntry(ReadTable& table, ItemRule& rule) {
    finishPlace(table, rule.range);
}

void finishEntry(ReadTable& table, SceneryRule& rule) {
    finishPlace(table, rule.range);
    if (rule.action != SceneryAction::Clear && !table.wrong("action") && !table["kind"] && !table["run"]) {
        table["kind"].error(R"(this rule places nothing; give it a 'kind' or a 'run', or action = "clear")");
    }
}

void checkLeftoverKeys(TomlTable& table, std::string_view listName) {
    const auto refuse = [&](std::string_view key) {
        if (table.knows(key) || !table.peek(key)) return;
        table.refuse(key).error(fmt::format(
            "'{}' is a key of the whole track, but here it belongs to [[{}]]; move it above the first [[...]] line",
            key, listName));
    };
    refuse("format");
    for (const KeyInfo& key : keysOf(Track{})) refuse(key.name);
    forEachList([&](auto, const TrackList& list) {
        if (!list.asBlocks) refuse(list.name);
    });
    table.warnOfUnknownKeys();
}

}  // namespace hairpin::road
