#include <cmath>
#include <nlohmann/json.hpp>

#include "road/track/track_fields.hpp"
#include "tests/tools/track_docs/track_docs.hpp"

namespace hairpin::testing {
namespace {

using Schema = nlohmann::ordered_json;
using road::KeyType;

/// What the reader demands of several keys together: see finishEntry and readShape in road/track.
constexpr std::string_view kRulesBetweenKeys = R"({
  "track": {"oneOf": [{"required": ["points"]}, {"required": ["bends"]}]},
  "bends": {"anyOf": [
    {"required": ["enter"], "properties": {"enter": {"exclusiveMinimum": 0}}},
    {"required": ["hold"], "properties": {"hold": {"exclusiveMinimum": 0}}},
    {"required": ["angle", "radius"]},
    {"required": ["leave"], "properties": {"leave": {"exclusiveMinimum": 0}}}],
    "oneOf": [{"properties": {"angle": false}}, {"required": ["angle", "radius"], "properties": {"hold": false}}]},
  "scenery": {
    "oneOf": [
      {"required": ["at"], "properties": {"from": false, "to": false}},
      {"required": ["from", "to"], "properties": {"at": false}}],
    "anyOf": [
      {"required": ["kind"]},
      {"required": ["run"]},
      {"required": ["action"], "properties": {"action": {"enum": ["clear"]}}}]}
})";

Schema shortNumber(double number) {
    return number == std::floor(number) ? Schema(static_cast<std::int64_t>(number)) : Schema(number);
}

Schema valueSchema(const road::KeyInfo& key) {
    Schema schema{{"description", key.meaning}};
    if (key.type == KeyType::Choice) {
        for (const std::string_view name : key.choices) schema["enum"].push_back(name);
        if (key.orFlag) schema["enum"].insert(schema["enum"].end(), {true, false});
    } else if (key.type == KeyType::Text || key.type == KeyType::Flag) {
        schema["type"] = key.type == KeyType::Text ? "string" : "boolean";
    } else {
        schema["type"] = key.type == KeyType::Whole ? "integer" : "number";
        schema["minimum"] = shortNumber(key.range.min);
        schema["maximum"] = shortNumber(key.range.max);
    }
    const std::optional<std::string> usual = road::tomlValue(key, key.usual);
    if (usual && usual != R"("")") schema["default"] = Schema::parse(*usual);
    return schema;
}

template <typename Entry>
Schema tableSchema(const std::string& name, const Schema& firstKeys = Schema::object()) {
    Schema schema{{"type", "object"}, {"additionalProperties", false}};
    Schema properties = firstKeys;
    for (const road::KeyInfo& key : road::keysOf(Entry{})) {
        properties[std::string(key.name)] = valueSchema(key);
        if (key.required && key.unless.empty()) schema["required"].push_back(key.name);
    }
    schema.update(Schema::parse(kRulesBetweenKeys).value(name, Schema::object()));
    schema["properties"] = properties;
    return schema;
}

}  // namespace

std::string trackSchema() {
    const road::KeyInfo format = formatKey();
    Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Hairpin track"}};
    schema.update(tableSchema<road::Track>("track", {{format.name, valueSchema(format)}}));
    road::forEachList([&]<typename Entry>(std::vector<Entry> road::Track::*, const road::TrackList& list) {
        const std::string name(list.name);
        Schema entry{{"$ref", "#/definitions/" + name}};
        Schema first = valueSchema(road::keysOf(Entry{}).front());
        schema["definitions"][name] = std::is_same_v<Entry, road::Checkpoint> ? first : tableSchema<Entry>(name);
        if (std::is_same_v<Entry, road::Waypoint>) {
            first["description"] = "Metres.";
            const Schema listed{
                {"type", "array"}, {"minItems", 2}, {"maxItems", road::kListedPointKeys}, {"items", first}};
            entry = {{"oneOf", Schema::array({listed, entry})}};
        }
        schema["properties"][name] = {
            {"description", list.meaning}, {"type", "array"}, {"maxItems", list.most}, {"items", entry}};
    });
    return schema.dump(2) + '\n';
}

}  // namespace hairpin::testing
