#include <algorithm>

#include "game/editor/model/actions.hpp"
#include "game/editor/model/outline.hpp"
#include "game/editor/model/rounding.hpp"
#include "game/editor/model/track_lists.hpp"

namespace hairpin::editor::model {
namespace {

template <typename Value>
using List = std::vector<Value> road::Track::*;

template <typename Value>
bool hasEntry(const Document& document, List<Value> list, int index) {
    return index >= 0 && index < std::ssize(document.track().*list);
}

template <typename Value>
bool addTo(Document& document, const std::string& name, List<Value> list, Value value) {
    value.source = kUnwritten;
    return document.edit(name, [&](Draft& draft) { (draft.track.*list).push_back(value); });
}

template <typename Value>
bool setIn(Document& document, const std::string& name, List<Value> list, int index, Value value) {
    if (!hasEntry(document, list, index)) return false;
    value.source = (document.track().*list)[index].source;
    return document.edit(name, [&](Draft& draft) { (draft.track.*list)[index] = value; });
}

template <typename Value>
bool removeFrom(Document& document, const std::string& name, List<Value> list, int index) {
    return hasEntry(document, list, index) &&
           document.edit(name, [&](Draft& draft) { (draft.track.*list).erase((draft.track.*list).begin() + index); });
}

double onRoad(const Document& document, double place) {
    return std::clamp(rounded(place, kPlaceSteps), 0.0, lastPlace(document.track()));
}

/// An end that is as it was in the entry being replaced stays as it is written.
template <typename Entry>
Entry placedOnRoad(const Document& document, Entry entry, const Entry& old = {}) {
    const auto hold = [&](double& place, double was) {
        if (place != was || was > lastPlace(document.track())) place = onRoad(document, place);
    };
    if constexpr (requires { entry.range; }) {
        hold(entry.range.from, old.range.from);
        hold(entry.range.to, old.range.to);
        if (!document.track().closed && entry.range.to < entry.range.from) std::swap(entry.range.from, entry.range.to);
    } else {
        hold(entry.at, old.at);
    }
    return entry;
}

}  // namespace

bool setBend(Document& document, int index, const road::Bend& bend) {
    return setIn(document, "Edit bend", &road::Track::bends, index, bend);
}

bool addCheckpoint(Document& document, double place) {
    const road::Checkpoint added{onRoad(document, place), kUnwritten};
    return document.edit("Add checkpoint", [&](Draft& draft) {
        std::vector<road::Checkpoint>& all = draft.track.checkpoints;
        all.insert(std::find_if(all.begin(), all.end(), [&](const auto& other) { return other.at > added.at; }), added);
    });
}

bool moveCheckpoint(Document& document, int index, double place) {
    return setIn(document, "Move checkpoint", &road::Track::checkpoints, index, {onRoad(document, place)});
}

bool removeCheckpoint(Document& document, int index) {
    return removeFrom(document, "Remove checkpoint", &road::Track::checkpoints, index);
}

template <typename Entry>
bool addEntry(Document& document, Entry entry) {
    return addTo(document, "Add " + nounOf<Entry>(), kListOf<Entry>, placedOnRoad(document, std::move(entry)));
}

template <typename Entry>
bool setEntry(Document& document, int index, Entry entry) {
    return hasEntry(document, kListOf<Entry>, index) &&
           setIn(document, "Edit " + nounOf<Entry>(), kListOf<Entry>, index,
                 placedOnRoad(document, std::move(entry), (document.track().*kListOf<Entry>)[index]));
}

template <typename Entry>
bool removeEntry(Document& document, int index) {
    return removeFrom(document, "Remove " + nounOf<Entry>(), kListOf<Entry>, index);
}

template bool addEntry(Document&, road::Section);
template bool setEntry(Document&, int, road::Section);
template bool removeEntry<road::Section>(Document&, int);
template bool addEntry(Document&, road::SceneryRule);
template bool setEntry(Document&, int, road::SceneryRule);
template bool removeEntry<road::SceneryRule>(Document&, int);
template bool addEntry(Document&, road::ItemRule);
template bool setEntry(Document&, int, road::ItemRule);
template bool removeEntry<road::ItemRule>(Document&, int);
template bool addEntry(Document&, road::PlaceName);
template bool setEntry(Document&, int, road::PlaceName);
template bool removeEntry<road::PlaceName>(Document&, int);
template bool addEntry(Document&, road::LandSurvey);
template bool setEntry(Document&, int, road::LandSurvey);
template bool removeEntry<road::LandSurvey>(Document&, int);
template bool addEntry(Document&, road::Area);
template bool setEntry(Document&, int, road::Area);
template bool removeEntry<road::Area>(Document&, int);
template bool addEntry(Document&, road::Building);
template bool setEntry(Document&, int, road::Building);
template bool removeEntry<road::Building>(Document&, int);

}  // namespace hairpin::editor::model
