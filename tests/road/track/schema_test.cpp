#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "road/text/text_file.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/track_reading.hpp"
#include "tests/tools/track_docs/track_docs.hpp"

namespace hairpin::testing {
namespace {

using Json = nlohmann::json;

/// What the reader says of a valid track with one key set, at the top or in an entry of a list.
std::string messagesWithKey(const std::string& list, const std::string& key, const Json& value) {
    const Json entries{{"", Json::object()},
                       {"points", {{"x", 0}, {"y", 0}}},
                       {"bends", {{"enter", 1}, {"hold", 1}}},
                       {"prompts", {{"at", 0}, {"text", "Go"}}},
                       {"sections", {{"from", 0}, {"to", 1}}},
                       {"scenery", {{"from", 0}, {"to", 1}, {"kind", "palm"}}}};
    Json entry = entries[list];
    if (list == "scenery" && key == "at") entry = {{"kind", "palm"}};
    if (list == "bends" && key == "angle") entry = {{"radius", value < 0 ? -100 : 100}};
    entry[key] = value;
    std::string text = list == "points" || list == "bends" ? "" : "points = []\n";
    if (!list.empty()) text += "[[" + list + "]]\n";
    for (const auto& item : entry.items()) text += item.key() + " = " + item.value().dump() + '\n';
    return readTrackText(text, "a.toml").messages;
}

/// From a message that ends in `use one of a, b, c`.
std::set<std::string> namesOffered(const std::string& message) {
    constexpr std::string_view kLead = "use one of ";
    std::istringstream words(message.substr(message.find(kLead) + kLead.size()));
    std::set<std::string> names;
    for (std::string word; words >> word;) names.insert(word.substr(0, word.find(',')));
    return names;
}

void expectSameValues(const std::string& list, const std::string& key, const Json& rule) {
    SCOPED_TRACE(list + " " + key);
    EXPECT_TRUE(rule.contains("description"));
    if (rule.contains("minimum")) {
        const double step = rule["type"] == "integer" ? 1 : 0.01;
        EXPECT_EQ(messagesWithKey(list, key, rule["minimum"]), "");
        EXPECT_EQ(messagesWithKey(list, key, rule["maximum"]), "");
        EXPECT_TRUE(mentions(messagesWithKey(list, key, rule["minimum"].get<double>() - step), "error"));
        EXPECT_TRUE(mentions(messagesWithKey(list, key, rule["maximum"].get<double>() + step), "error"));
        EXPECT_EQ(messagesWithKey(list, key, rule["minimum"].get<double>() + 0.5).empty(), rule["type"] == "number");
    }
    if (!rule.contains("enum")) return;
    std::set<std::string> names;
    for (const Json& choice : rule["enum"]) {
        EXPECT_EQ(messagesWithKey(list, key, choice), "");
        if (choice.is_string()) names.insert(choice.get<std::string>());
    }
    EXPECT_EQ(names, namesOffered(messagesWithKey(list, key, "qqqqqqqq")));
}

std::string committed(const char* file) {
    road::Diagnostics diagnostics;
    return road::readText(sourceFolder() / file, diagnostics).value();
}

/// By those words of JSON Schema that say which keys go together.
bool allows(const Json& rule, const Json& value) {
    if (rule.is_boolean()) return rule.get<bool>();
    const auto passed = [&](const char* word) {
        return std::count_if(rule[word].begin(), rule[word].end(), [&](const Json& one) { return allows(one, value); });
    };
    if ((rule.contains("oneOf") && passed("oneOf") != 1) || (rule.contains("anyOf") && passed("anyOf") == 0))
        return false;
    if (rule.contains("exclusiveMinimum") && value <= rule["exclusiveMinimum"]) return false;
    if (rule.contains("enum") && std::count(rule["enum"].begin(), rule["enum"].end(), value) == 0) return false;
    for (const Json& key : rule.value("required", Json::array())) {
        if (!value.contains(key.get<std::string>())) return false;
    }
    const Json properties = rule.value("properties", Json::object());
    for (const auto& item : properties.items()) {
        if (value.contains(item.key()) && !allows(item.value(), value[item.key()])) return false;
    }
    return true;
}

TEST(TrackSchema, AllowsTheSameSetsOfKeysAsTheReader) {
    const Json schema = Json::parse(committed("docs/track.schema.json"));
    const Json samples = Json::parse(R"([
        ["", {"points": [], "bends": [], "laps": 2}],
        ["points", {"x": 0, "y": 0, "height": 1}],
        ["bends", {"enter": 0, "hold": 5, "leave": 0, "radius": 50}],
        ["bends", {"enter": 5, "hold": 0, "leave": 5}],
        ["bends", {"enter": 5, "hold": 5, "angle": 90, "radius": 50}],
        ["sections", {"from": 0, "to": 1, "walls": true, "left": "water"}],
        ["scenery", {"at": 0, "from": 0, "to": 1, "kind": "palm", "run": "grove", "action": "clear"}],
        ["scenery", {"at": 0, "kind": "palm", "action": "replace"}],
        ["prompts", {"at": 0, "text": "Go"}]])");
    for (const Json& sample : samples) {
        const std::string list = sample[0];
        for (unsigned subset = 0; subset < 1U << sample[1].size(); ++subset) {
            Json entry = Json::object();
            std::string text = list.empty() || list == "points" || list == "bends" ? "format = 1\n" : "points = []\n";
            if (!list.empty()) text += "[[" + list + "]]\n";
            unsigned bit = 0;
            for (const auto& item : sample[1].items()) {
                if ((subset >> bit++ & 1U) == 0) continue;
                entry[item.key()] = item.value();
                text += item.key() + " = " + item.value().dump() + '\n';
            }
            EXPECT_EQ(allows(list.empty() ? schema : schema["definitions"][list], entry),
                      readTrackText(text, "a.toml").track.has_value())
                << text;
        }
    }
}

TEST(TrackDocs, AreAsTheKeysWouldWriteThem) {
    EXPECT_EQ(committed("docs/track.schema.json"), trackSchema()) << "run scripts/track-docs";
    EXPECT_EQ(committed("docs/tracks.md"), withKeyTables(committed("docs/tracks.md"))) << "run scripts/track-docs";
}

TEST(TrackDocs, AStaleTableIsRewrittenAndAMissingOneIsAnError) {
    const std::string page = withKeyTables(committed("docs/tracks.md"));
    EXPECT_EQ(withKeyTables(std::string(page).replace(page.find("1 to 99"), 7, "1 to 9")), page);
    EXPECT_THROW(withKeyTables("# Tracks\n"), std::runtime_error);
}

TEST(TrackSchema, HasTheReadersKeysRangesAndChoices) {
    const Json schema = Json::parse(committed("docs/track.schema.json"));
    for (const std::string list : {"", "points", "bends", "sections", "scenery", "prompts"}) {
        std::set<std::string> keys;
        for (const auto& item : (list.empty() ? schema : schema["definitions"][list])["properties"].items()) {
            keys.insert(item.key());
            expectSameValues(list, item.key(), item.value());
        }
        EXPECT_EQ(keys, namesOffered(messagesWithKey(list, "qqqqqqqq", 1))) << list;
    }
}

}  // namespace
}  // namespace hairpin::testing
