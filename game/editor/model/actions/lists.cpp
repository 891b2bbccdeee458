#include <algorithm>

#include "game/editor/model/actions.hpp"
#include "game/editor/model/outline.hpp"
#include "game/editor/model/rounding.hpp"

namespace hairpin::editor::model {
namespace {

template <typename Value>
using List = std::vector<Value> road::Track::*;

template <typename Value>
bool hasEntry(const Document& document, List<Value> list, int index) {
    return index >= 0 && index < std::ssize(document.track().*list);
}

template <typename Value>
bool addEntry(Document& document, const std::string& name, List<Value> list, Value value) {
    value.source = kUnwritten;
    return document.edit(name, [&](Draft& draft) { (draft.track.*list).push_back(value); });
}

template <typename Value>
bool setEntry(Document& document, const std::string& name, List<Value> list, int index, Value value) {
    if (!hasEntry(document, list, index)) return false;
    value.source = (document.track().*list)[index].source;
    return document.edit(name, [&](Draft& draft) { (draft.track.*list)[index] = value; });
}

template <typename Value>
bool removeEntry(Document& document, const std::string& name, List<Value> list, int index) {
    return hasEntry(document, list, index) &&
           document.edit(name, [&](Draft& draft) { (draft.track.*list).erase((draft.track.*list).begin() + index); });
}

double onRoad(const Document& document, double place) {
    return std::clamp(rounded(place, kPlaceSteps), 0.0, lastPlace(document.track()));
}

/// An end that is as it was in the rule being replaced stays as it is written.
template <typename Rule>
Rule placedOnRoad(const Document& document, Rule rule, road::WaypointRange old = {}) {
    const double last = lastPlace(document.track());
    if (rule.range.from != old.from || old.from > last) rule.range.from = onRoad(document, rule.range.from);
    if (rule.range.to != old.to || old.to > last) rule.range.to = onRoad(document, rule.range.to);
    if (!document.track().closed && rule.range.to < rule.range.from) std::swap(rule.range.from, rule.range.to);
    return rule;
}

template <typename Rule>
bool setRule(Document& document, const std::string& name, List<Rule> list, int index, const Rule& rule) {
    return hasEntry(document, list, index) &&
           setEntry(document, name, list, index, placedOnRoad(document, rule, (document.track().*list)[index].range));
}

}  // namespace

bool setBend(Document& document, int index, const road::Bend& bend) {
    return setEntry(document, "Edit bend", &road::Track::bends, index, bend);
}

bool addCheckpoint(Document& document, double place) {
    const road::Checkpoint added{onRoad(document, place), kUnwritten};
    return document.edit("Add checkpoint", [&](Draft& draft) {
        std::vector<road::Checkpoint>& all = draft.track.checkpoints;
        all.insert(std::find_if(all.begin(), all.end(), [&](const auto& other) { return other.at > added.at; }), added);
    });
}

bool moveCheckpoint(Document& document, int index, double place) {
    return setEntry(document, "Move checkpoint", &road::Track::checkpoints, index, {onRoad(document, place)});
}

bool removeCheckpoint(Document& document, int index) {
    return removeEntry(document, "Remove checkpoint", &road::Track::checkpoints, index);
}

bool addSection(Document& document, const road::Section& section) {
    return addEntry(document, "Add section", &road::Track::sections, placedOnRoad(document, section));
}

bool setSection(Document& document, int index, const road::Section& section) {
    return setRule(document, "Edit section", &road::Track::sections, index, section);
}

bool removeSection(Document& document, int index) {
    return removeEntry(document, "Remove section", &road::Track::sections, index);
}

bool addScenery(Document& document, const road::SceneryRule& rule) {
    return addEntry(document, "Add scenery", &road::Track::scenery, placedOnRoad(document, rule));
}

bool setScenery(Document& document, int index, const road::SceneryRule& rule) {
    return setRule(document, "Edit scenery", &road::Track::scenery, index, rule);
}

bool removeScenery(Document& document, int index) {
    return removeEntry(document, "Remove scenery", &road::Track::scenery, index);
}

}  // namespace hairpin::editor::model
