#include "game/editor/model/text/fields.hpp"

#include <algorithm>
#include <span>

#include "road/track/write_track.hpp"

namespace hairpin::editor::model {
namespace {

Field number(std::string_view key, std::optional<double> value, std::optional<double> usual = {}) {
    return {key, value ? std::optional(road::tomlNumber(*value)) : std::nullopt, value == usual};
}

Field words(std::string_view key, const std::string& value, std::string_view usual = {}) {
    return {key, road::tomlString(value), value == usual};
}

template <typename Choice>
Field choice(std::string_view key, std::optional<Choice> value, std::span<const std::string_view> names) {
    return {key, value ? std::optional(road::tomlString(names[static_cast<std::size_t>(*value)])) : std::nullopt};
}

/// The first name is the default.
template <typename Choice>
Field choice(std::string_view key, Choice value, std::span<const std::string_view> names) {
    Field field = choice(key, std::optional(value), names);
    field.usual = value == Choice{};
    return field;
}

Field onlyIf(bool wanted, Field field) {
    if (!wanted) field.value.reset();
    return field;
}

Field alternativeIf(bool wanted, Field field) {
    field.alternative = true;
    return onlyIf(wanted, std::move(field));
}

template <typename Value>
bool allSaySame(const std::vector<Value>& a, const std::vector<Value>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const Value& one, const Value& other) { return saySame(one, other); });
}

}  // namespace

Fields fieldsOf(const road::Track& track) {
    const road::Track usual;
    return {words("name", track.name),
            words("author", track.author),
            words("theme", track.theme, usual.theme),
            {"closed", track.closed ? "true" : "false", track.closed},
            onlyIf(track.closed, number("laps", track.laps, usual.laps)),
            number("width", track.width, usual.width),
            number("lanes", track.lanes, usual.lanes),
            choice("spline", track.spline, road::kSplineNames),
            number("ease", track.ease, usual.ease),
            number("seed", track.seed, usual.seed),
            number("traffic", track.traffic, usual.traffic),
            choice("time", track.time, road::kTimeNames),
            choice("weather", track.weather, road::kWeatherNames)};
}

Fields fieldsOf(const road::Waypoint& point) {
    return {number("x", point.position.x), number("y", point.position.y), number("height", point.height),
            number("width", point.width)};
}

Fields fieldsOf(const road::Bend& bend) {
    return {number("enter", bend.enter, 0),   number("hold", bend.hold, 0), number("leave", bend.leave, 0),
            number("radius", bend.radius, 0), number("rise", bend.rise, 0), number("width", bend.width)};
}

Fields fieldsOf(const road::Section& section) {
    const bool alike = section.left == section.right;
    return {number("from", section.range.from),
            number("to", section.range.to),
            choice("kind", section.structure, road::kStructureNames),
            alternativeIf(alike, choice("walls", section.left, road::kEdgeNames)),
            alternativeIf(!alike, choice("left", section.left, road::kEdgeNames)),
            alternativeIf(!alike, choice("right", section.right, road::kEdgeNames)),
            choice("surface", section.surface, road::kSurfaceNames),
            number("lanes", section.lanes)};
}

Fields fieldsOf(const road::SceneryRule& rule) {
    const road::SceneryRule usual;
    const bool single = rule.range.from == rule.range.to;
    return {alternativeIf(single, number("at", rule.range.from)),
            alternativeIf(!single, number("from", rule.range.from)),
            alternativeIf(!single, number("to", rule.range.to)),
            choice("action", rule.action, road::kSceneryActionNames),
            choice("side", rule.side, road::kSideNames),
            onlyIf(!rule.kind.empty(), words("kind", rule.kind)),
            choice("run", rule.run, road::kRunStyleNames),
            number("every", rule.every, usual.every),
            number("offset", rule.offset, usual.offset),
            number("scale", rule.scale, usual.scale),
            number("solid", rule.solid, usual.solid)};
}

Fields fieldsOf(const road::Checkpoint& checkpoint) {
    return {number("at", checkpoint.at)};
}

Fields fieldsOf(const road::Prompt& prompt) {
    return {number("at", prompt.at), words("text", prompt.text)};
}

bool saySame(const road::Waypoint& a, const road::Waypoint& b) {
    return a.position == b.position && a.height == b.height && a.width == b.width;
}

bool saySame(const road::Track& a, const road::Track& b) {
    return allSaySame(a.points, b.points) && fieldsOf(a) == fieldsOf(b) && allSaySame(a.bends, b.bends) &&
           allSaySame(a.sections, b.sections) && allSaySame(a.scenery, b.scenery) &&
           allSaySame(a.checkpoints, b.checkpoints) && allSaySame(a.prompts, b.prompts);
}

}  // namespace hairpin::editor::model
