#include "road/track/write_track.hpp"

#include <fmt/core.h>

#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

/// The `key = value` pairs of one table.
class TomlPairs {
public:
    void add(std::string_view key, double value) { addWritten(key, tomlNumber(value)); }
    void add(std::string_view key, int value) { addWritten(key, fmt::format("{}", value)); }
    void add(std::string_view key, bool value) { addWritten(key, value ? "true" : "false"); }
    void add(std::string_view key, const std::string& value) { addWritten(key, tomlString(value)); }

    template <typename Value>
    void add(std::string_view key, const std::optional<Value>& value) {
        if (value) add(key, *value);
    }
    template <typename Value>
    void addUnless(const Value& usual, std::string_view key, const Value& value) {
        if (value != usual) add(key, value);
    }
    template <typename Choice>
    void addChoice(std::string_view key, std::optional<Choice> choice, std::span<const std::string_view> names) {
        if (choice) addWritten(key, tomlString(names[static_cast<std::size_t>(*choice)]));
    }
    template <typename Choice>
    void addChoiceUnless(Choice usual, std::string_view key, Choice choice, std::span<const std::string_view> names) {
        if (choice != usual) addChoice(key, std::optional(choice), names);
    }

    std::string asLines() const { return separatedBy("\n") + '\n'; }
    std::string asInlineTable() const { return "{ " + separatedBy(", ") + " }"; }

private:
    void addWritten(std::string_view key, std::string_view value) {
        pairs_.push_back(fmt::format("{} = {}", key, value));
    }
    std::string separatedBy(std::string_view separator) const {
        return joined(std::vector<std::string_view>(pairs_.begin(), pairs_.end()), separator);
    }

    std::vector<std::string> pairs_;
};

std::string settingsToml(const Track& track) {
    const Track usual;
    TomlPairs pairs;
    pairs.add("format", kTrackFormat);
    pairs.addUnless(usual.name, "name", track.name);
    pairs.addUnless(usual.author, "author", track.author);
    pairs.addUnless(usual.theme, "theme", track.theme);
    pairs.add("closed", track.closed);
    if (track.closed) pairs.addUnless(usual.laps, "laps", track.laps);
    pairs.addUnless(usual.width, "width", track.width);
    pairs.addUnless(usual.lanes, "lanes", track.lanes);
    pairs.addChoiceUnless(usual.spline, "spline", track.spline, kSplineNames);
    pairs.addUnless(usual.ease, "ease", track.ease);
    pairs.addUnless(usual.seed, "seed", track.seed);
    pairs.addUnless(usual.traffic, "traffic", track.traffic);
    pairs.addChoice("time", track.time, kTimeNames);
    pairs.addChoice("weather", track.weather, kWeatherNames);
    return pairs.asLines();
}

std::string bendToml(const Bend& bend) {
    TomlPairs pairs;
    pairs.addUnless(0.0, "enter", bend.enter);
    pairs.addUnless(0.0, "hold", bend.hold);
    pairs.addUnless(0.0, "leave", bend.leave);
    pairs.addUnless(0.0, "radius", bend.radius);
    pairs.addUnless(0.0, "rise", bend.rise);
    pairs.add("width", bend.width);
    return pairs.asInlineTable();
}

std::string checkpointToml(const Checkpoint& checkpoint) {
    return tomlNumber(checkpoint.at);
}

std::string sectionToml(const Section& section) {
    TomlPairs pairs;
    pairs.add("from", section.range.from);
    pairs.add("to", section.range.to);
    pairs.addChoice("kind", section.structure, kStructureNames);
    if (section.left == section.right) {
        pairs.addChoice("walls", section.left, kEdgeNames);
    } else {
        pairs.addChoice("left", section.left, kEdgeNames);
        pairs.addChoice("right", section.right, kEdgeNames);
    }
    pairs.addChoice("surface", section.surface, kSurfaceNames);
    pairs.add("lanes", section.lanes);
    return "\n[[sections]]\n" + pairs.asLines();
}

std::string sceneryToml(const SceneryRule& rule) {
    const SceneryRule usual;
    TomlPairs pairs;
    pairs.add(rule.range.from == rule.range.to ? "at" : "from", rule.range.from);
    pairs.addUnless(rule.range.from, "to", rule.range.to);
    pairs.addChoiceUnless(usual.action, "action", rule.action, kSceneryActionNames);
    pairs.addChoiceUnless(usual.side, "side", rule.side, kSideNames);
    if (!rule.kind.empty() || (!rule.run && rule.action != SceneryAction::Clear)) pairs.add("kind", rule.kind);
    pairs.addChoice("run", rule.run, kRunStyleNames);
    pairs.addUnless(usual.every, "every", rule.every);
    pairs.addUnless(usual.offset, "offset", rule.offset);
    pairs.addUnless(usual.scale, "scale", rule.scale);
    pairs.addUnless(usual.solid, "solid", rule.solid);
    return "\n[[scenery]]\n" + pairs.asLines();
}

template <typename Entry>
std::string listToml(std::string_view key, const std::vector<Entry>& entries, std::string (*write)(const Entry&)) {
    if (entries.empty()) return {};
    std::string text = fmt::format("\n{} = [\n", key);
    for (const Entry& entry : entries) text.append("  ").append(write(entry)).append(",\n");
    return text + "]\n";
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

std::string tomlPoint(const Waypoint& point) {
    if (!point.width) {
        return fmt::format("[{}, {}{}]", tomlNumber(point.position.x), tomlNumber(point.position.y),
                           point.height ? ", " + tomlNumber(*point.height) : "");
    }
    TomlPairs pairs;
    pairs.add("x", point.position.x);
    pairs.add("y", point.position.y);
    pairs.add("height", point.height);
    pairs.add("width", point.width);
    return pairs.asInlineTable();
}

std::string trackToToml(const Track& track) {
    std::string text = settingsToml(track) + listToml("points", track.points, tomlPoint) +
                       listToml("bends", track.bends, bendToml) +
                       listToml("checkpoints", track.checkpoints, checkpointToml);
    for (const Section& section : track.sections) text += sectionToml(section);
    for (const SceneryRule& rule : track.scenery) text += sceneryToml(rule);
    for (const Prompt& prompt : track.prompts) {
        text += "\n[[prompts]]\nat = " + tomlNumber(prompt.at) + "\ntext = " + tomlString(prompt.text) + '\n';
    }
    return text;
}

}  // namespace hairpin::road
