#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "road/text/text_file.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::testing {
namespace {

using Json = nlohmann::json;

/// What the reader says of a valid track with one key set, at the top or in an entry of a list.
std::string messagesWithKey(const std::string& list, const std::string& key, const Json& value) {
    const Json entries{{"", Json::object()},
                       {"points", {{"x", 0}, {"y", 0}}},
                       {"bends", {{"enter", 1}, {"hold", 1}}},
                       {"sections", {{"from", 0}, {"to", 1}}},
                       {"scenery", {{"from", 0}, {"to", 1}, {"kind", "palm"}}}};
    Json entry = key == "at" ? Json{{"kind", "palm"}} : entries[list];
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

TEST(TrackSchema, HasTheReadersKeysRangesAndChoices) {
    road::Diagnostics diagnostics;
    const Json schema = Json::parse(road::readText(sourceFolder() / "docs/track.schema.json", diagnostics).value());
    for (const std::string list : {"", "points", "bends", "sections", "scenery"}) {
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
