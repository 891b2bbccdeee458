#include <fmt/core.h>

#include "road/text/strings.hpp"
#include "road/track/toml_parts.hpp"

namespace hairpin::road {
namespace {

WaypointRange readRange(TomlTable& table) {
    const std::optional<double> from = table["from"].required().number(kWaypointRange);
    const std::optional<double> to = table["to"].required().number(kWaypointRange);
    return {from.value_or(0), to.value_or(from.value_or(0))};
}

/// `walls = true` is short for barriers.
std::optional<Edge> readWalls(const TomlValue& walls) {
    if (!walls.isBoolean()) return walls.choice<Edge>(kEdgeNames);
    return walls.boolean() == true ? Edge::Barrier : Edge::Open;
}

Section readSection(TomlTable table) {
    Section section{.range = readRange(table), .source = table.position()};
    section.structure = table["kind"].choice<Structure>(kStructureNames);
    const std::optional<Edge> walls = readWalls(table["walls"]);
    section.left = table["left"] ? table["left"].choice<Edge>(kEdgeNames) : walls;
    section.right = table["right"] ? table["right"].choice<Edge>(kEdgeNames) : walls;
    section.surface = table["surface"].choice<Surface>(kSurfaceNames);
    section.lanes = table["lanes"].integer(kLanesRange);
    checkLeftoverKeys(table, "sections");
    return section;
}

WaypointRange readPlaceOrRange(TomlTable& table) {
    const TomlValue at = table["at"];
    if (!at) return readRange(table);
    for (const std::string_view key : {"from", "to"}) {
        if (table.peek(key))
            table.refuse(key).error(fmt::format("'at' places one object, so '{}' has no use; remove one", key));
    }
    const double place = at.number(kWaypointRange).value_or(0);
    return {place, place};
}

SceneryRule readSceneryRule(TomlTable table) {
    SceneryRule rule{.range = readPlaceOrRange(table), .source = table.position()};
    const std::optional<SceneryAction> action = table["action"].choice<SceneryAction>(kSceneryActionNames);
    rule.action = action.value_or(rule.action);
    rule.side = table["side"].choice<Side>(kSideNames).value_or(rule.side);
    rule.kind = table["kind"].text().value_or("");
    rule.run = table["run"].choice<RunStyle>(kRunStyleNames);
    const bool places = action ? *action != SceneryAction::Clear : !table["action"];
    if (places && !table["kind"] && !table["run"]) {
        table["kind"].error(R"(this rule places nothing; give it a 'kind' or a 'run', or action = "clear")");
    }
    rule.every = table["every"].number(kEveryRange).value_or(rule.every);
    rule.offset = table["offset"].number(kOffsetRange).value_or(rule.offset);
    rule.scale = table["scale"].number(kScaleRange).value_or(rule.scale);
    rule.solid = table["solid"].number(kSolidRange).value_or(rule.solid);
    checkLeftoverKeys(table, "scenery");
    return rule;
}

/// Each placement may cover the whole road, so their number bounds the time to build it.
std::vector<TomlValue> placementsIn(const TomlValue& list) {
    std::vector<TomlValue> entries = list.list();
    if (entries.size() > kMaxPlacements) {
        entries[kMaxPlacements].error(
            fmt::format("over the limit of {} entries in this list; use fewer", readableNumber(kMaxPlacements)));
        entries.clear();
    }
    return entries;
}

}  // namespace

void readPlacements(TomlTable& root, Track& track) {
    for (const TomlValue& value : placementsIn(root["prompts"])) {
        std::optional<TomlTable> table = value.table();
        if (!table) continue;
        const std::optional<double> at = (*table)["at"].required().number(kWaypointRange);
        track.prompts.push_back({at.value_or(0), (*table)["text"].required().text().value_or(""), table->position()});
        table->warnOfUnknownKeys();
    }
    for (const TomlValue& value : placementsIn(root["checkpoints"])) {
        if (const auto at = value.number(kWaypointRange)) track.checkpoints.push_back({*at, value.position()});
    }
    for (const TomlValue& value : placementsIn(root["sections"])) {
        if (const auto table = value.table()) track.sections.push_back(readSection(*table));
    }
    for (const TomlValue& value : placementsIn(root["scenery"])) {
        if (const auto table = value.table()) track.scenery.push_back(readSceneryRule(*table));
    }
}

}  // namespace hairpin::road
