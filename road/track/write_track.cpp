#include "road/track/write_track.hpp"

#include <fmt/format.h>

#include "road/text/strings.hpp"
#include "road/track/track_fields.hpp"

namespace hairpin::road {
namespace {

/// The `key = value` pairs of one table.
template <typename Entry>
std::string pairsToml(const Entry& entry, std::string_view separator) {
    std::string pairs;
    for (const Field& field : fieldsOf(entry, true)) {
        if (field.mustBeWritten())
            pairs += fmt::format("{}{} = {}", pairs.empty() ? "" : separator, field.key, *field.value);
    }
    return pairs;
}

template <typename Entry>
std::string entryToml(const Entry& entry) {
    if constexpr (std::is_same_v<Entry, Waypoint>) return tomlPoint(entry);
    if constexpr (std::is_same_v<Entry, Checkpoint>) return tomlNumber(entry.at);
    return "{ " + pairsToml(entry, ", ") + " }";
}

}  // namespace

std::string tomlString(std::string_view text) {
    std::string quoted = "\"";
    while (!text.empty()) {
        const char* start = text.data();
        const char32_t character = takeCharacter(text);
        if (character == '"' || character == '\\') quoted += '\\';
        if (isInvisible(character)) {
            quoted += fmt::format("\\u{:04X}", static_cast<unsigned>(character));
        } else {
            quoted.append(start, text.data());
        }
    }
    return quoted + '"';
}

std::string tomlNumber(double number) {
    return fmt::format("{}", number + 0.0);  // adding zero turns -0 into 0
}

std::optional<std::string> tomlValue(const KeyInfo& key, const KeyValue& value) {
    if (value == KeyValue{}) return std::nullopt;
    if (key.type == KeyType::Text) return tomlString(std::get<std::string>(value));
    const double number = std::get<double>(value);
    if (key.type == KeyType::Choice) return tomlString(key.choices[static_cast<std::size_t>(number)]);
    if (key.type == KeyType::Flag) return number != 0 ? "true" : "false";
    return tomlNumber(number);
}

bool needsTable(const Fields& point) {
    return std::any_of(point.begin() + kListedPointKeys, point.end(), [](const Field& f) { return f.mustBeWritten(); });
}

std::string tomlPoint(const Waypoint& point) {
    if (needsTable(fieldsOf(point))) return "{ " + pairsToml(point, ", ") + " }";
    return fmt::format("[{}, {}{}]", tomlNumber(point.position.x), tomlNumber(point.position.y),
                       point.height ? ", " + tomlNumber(*point.height) : "");
}

std::string trackToToml(const Track& track) {
    std::string text = fmt::format("format = {}\n{}\n", kTrackFormat, pairsToml(track, "\n"));
    forEachList([&](auto member, const TrackList& list) {
        std::string lines;
        for (const auto& entry : track.*member) {
            lines += list.asBlocks ? fmt::format("\n[[{}]]\n{}\n", list.name, pairsToml(entry, "\n"))
                                   : fmt::format("  {},\n", entryToml(entry));
        }
        text += list.asBlocks || lines.empty() ? lines : fmt::format("\n{} = [\n{}]\n", list.name, lines);
    });
    return text;
}

}  // namespace hairpin::road
