#pragma once

#include "game/editor/gui/widgets.hpp"
#include "game/editor/model/track_lists.hpp"
#include "game/editor/panels/key_field.hpp"

namespace hairpin::editor {

inline constexpr const char* kWhereEntriesGo = "Over the selected stretch, or around the preview";

bool placeField(const Desk& desk, const char* label, double& place);
/// Also lights the range up on the plan. A `single` place has one field.
bool rangeFields(Desk& desk, road::WaypointRange& range, bool single);
/// A row that unfolds, one at a time.
bool unfolded(int index, int& open, const std::string& what, road::WaypointRange range);

std::string titleOf(const road::Section& section);
std::string titleOf(const road::SceneryRule& rule);
std::string titleOf(const road::ItemRule& rule);
std::string titleOf(const road::Building& building);
std::string titleOf(const road::Area& area);
std::string titleOf(const road::PlaceName& name);

/// Shows the keys of the entry at `index`, and edits the document with them. `single` keeps a lone object one.
template <typename Entry>
void showEntry(Desk& desk, int index, bool single = false) {
    Entry entry = (desk.track().*model::kListOf<Entry>)[index];
    road::WaypointRange range = model::rangeOf(entry);
    bool changed = rangeFields(
        desk, range, single || !requires { entry.range; });
    model::setRange(entry, range);
    for (const road::Key<Entry>& key : road::keysOf(entry)) {
        // `left` and `right` say all that `walls` can.
        bool shown = key.name != "from" && key.name != "to" && key.name != "at" && key.name != "walls" &&
                     !(single && key.name == "every");
        if constexpr (std::is_same_v<Entry, road::SceneryRule>)
            shown = shown && (!entry.kind.empty() || key.type != road::KeyType::Number) &&
                    !(single && key.type == road::KeyType::Choice && key.name != "side");
        if (shown)
            changed |=
                keyField(desk, key, entry, {.inherited = key.name == "width" ? std::optional(4.0) : std::nullopt});
    }
    if (changed) model::setEntry(desk.editing(), index, entry);
}

/// Those that `listed` accepts.
template <typename Entry>
void showEntries(Desk& desk, int& open, bool (*listed)(const Entry&) = nullptr) {
    ImGui::PushID(model::nounOf<Entry>().c_str());
    for (int index = 0; index < std::ssize(desk.track().*model::kListOf<Entry>); ++index) {
        const Entry& entry = (desk.track().*model::kListOf<Entry>)[index];
        if (listed != nullptr && index != open && !listed(entry)) continue;
        ImGui::PushID(index);
        if (unfolded(index, open, titleOf(entry), model::rangeOf(entry))) {
            showEntry<Entry>(desk, index);
            if (button("Remove") && model::removeEntry<Entry>(desk.document(), index)) open = -1;
        }
        ImGui::PopID();
    }
    ImGui::PopID();
}

/// A button in a row after the word "Add". What it adds is unfolded.
template <typename Entry>
void offerEntry(Desk& desk, int& open, const char* label, Entry entry) {
    model::setRange(entry, desk.rangeForNewEntry());
    ImGui::SameLine();
    if (button(label, kWhereEntriesGo, desk.document().valid()) && model::addEntry(desk.document(), entry))
        open = static_cast<int>((desk.track().*model::kListOf<Entry>).size()) - 1;
}
/// Begins a row of buttons.
void rowLabel(const char* words);

}  // namespace hairpin::editor
