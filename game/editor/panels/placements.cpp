#include "game/editor/gui/widgets.hpp"
#include "game/editor/panels/key_field.hpp"
#include "game/editor/panels/panels.hpp"

namespace hairpin::editor {
namespace {

constexpr const char* kWhere = "Over the selected points, or onwards from the preview";

template <typename Enum>
std::string nameOf(Enum value, std::span<const std::string_view> names) {
    return std::string(names[static_cast<std::size_t>(value)]);
}

bool placeField(const Desk& desk, const char* label, double& place) {
    return numberField(label, place, {0, model::lastPlace(desk.track()), 0.01F, "point %.2f"});
}

bool rangeFields(Desk& desk, road::WaypointRange& range) {
    const bool fromChanged = placeField(desk, "From", range.from);
    const bool toChanged = placeField(desk, "To", range.to);
    desk.highlight = range;
    if (!fromChanged && !toChanged) return false;
    if (desk.outline()) desk.previewDistance = desk.outline()->distanceOfPlace(fromChanged ? range.from : range.to);
    return true;
}

road::WaypointRange rangeForNewEntry(const Desk& desk) {
    const model::Selection& selection = desk.document().selection();
    if (selection.size() > 1) return {static_cast<double>(selection.front()), static_cast<double>(selection.back())};
    const double last = model::lastPlace(desk.track());
    const double from = std::clamp(desk.previewPlace(), 0.0, std::max(0.0, last - 1));
    return {from, std::min(from + 1, last)};
}

/// A row that unfolds, one at a time.
bool unfolded(int index, int& open, const std::string& what, road::WaypointRange range) {
    ImGui::SetNextItemOpen(index == open);
    const bool now = ImGui::TreeNodeEx("entry", ImGuiTreeNodeFlags_CollapsingHeader, "%s, %g to %g", what.c_str(),
                                       range.from, range.to);
    if (now != (index == open)) open = now ? index : -1;
    return now;
}

std::string titleOf(const road::Section& section) {
    if (section.structure) return nameOf(*section.structure, road::kStructureNames);
    if (!section.theme.empty()) return section.theme;
    if (section.surface) return nameOf(*section.surface, road::kSurfaceNames);
    if (section.left) return nameOf(*section.left, road::kEdgeNames);
    return section.right ? nameOf(*section.right, road::kEdgeNames) : "section";
}

std::string titleOf(const road::SceneryRule& rule) {
    if (!rule.kind.empty()) return rule.kind;
    return rule.run ? nameOf(*rule.run, road::kRunStyleNames) : nameOf(rule.action, road::kSceneryActionNames);
}

/// `left` and `right` say all that `walls` can.
bool isShown(const road::Section&, const road::KeyInfo& key) {
    return key.name != "walls";
}

/// A rule's numbers are about its object.
bool isShown(const road::SceneryRule& rule, const road::KeyInfo& key) {
    return key.name != "at" && (!rule.kind.empty() || key.type != road::KeyType::Number);
}

template <typename Entry>
bool entryFields(Desk& desk, Entry& entry) {
    bool changed = rangeFields(desk, entry.range);
    for (const road::Key<Entry>& key : road::keysOf(entry)) {
        if (key.name != "from" && key.name != "to" && isShown(entry, key)) changed |= keyField(desk, key, entry);
    }
    return changed;
}

template <typename Entry>
void showEntries(Desk& desk, int& open, std::vector<Entry> road::Track::*list,
                 bool (*set)(model::Document&, int, const Entry&), bool (*remove)(model::Document&, int)) {
    for (int index = 0; index < std::ssize(desk.track().*list); ++index) {
        Entry entry = (desk.track().*list)[index];
        ImGui::PushID(index);
        if (unfolded(index, open, titleOf(entry), entry.range)) {
            if (entryFields(desk, entry)) set(desk.editing(), index, entry);
            if (button("Remove") && remove(desk.document(), index)) open = -1;
        }
        ImGui::PopID();
    }
}

void showCheckpoints(Desk& desk) {
    heading("Checkpoints");
    if (desk.track().checkpoints.empty()) say("Without any, they are at the thirds of the road.", kDim);
    ImGui::PushID("checkpoints");
    for (int index = 0; index < std::ssize(desk.track().checkpoints); ++index) {
        double place = desk.track().checkpoints[index].at;
        ImGui::PushID(index);
        const bool removed = button("Remove");
        ImGui::SameLine();
        if (placeField(desk, "##at", place)) model::moveCheckpoint(desk.editing(), index, place);
        if (removed) model::removeCheckpoint(desk.document(), index);
        ImGui::PopID();
    }
    ImGui::PopID();
    const double place = desk.previewPlace();
    if (button("Add a checkpoint", "Where the preview is, which must be past the start line",
               place > 0 && place < model::lastPlace(desk.track()))) {
        model::addCheckpoint(desk.document(), place);
    }
}

}  // namespace

void showSections(Desk& desk, int& open) {
    const road::WaypointRange range = rangeForNewEntry(desk);
    const auto offer = [&](const char* label, const road::Section& section) {
        ImGui::SameLine();
        if (button(label, kWhere) && model::addSection(desk.document(), section)) {
            open = static_cast<int>(desk.track().sections.size()) - 1;
        }
    };
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Add");
    offer("Tunnel", {.range = range, .structure = road::Structure::Tunnel});
    offer("Bridge", {.range = range, .structure = road::Structure::Bridge});
    offer("Walls", {.range = range, .left = road::Edge::Barrier, .right = road::Edge::Barrier});
    offer("Dirt", {.range = range, .surface = road::Surface::Dirt});
    showEntries(desk, open, &road::Track::sections, model::setSection, model::removeSection);
    showCheckpoints(desk);
}

void showScenery(Desk& desk, int& open) {
    showTrackKey(desk, "seed");
    const road::WaypointRange range = rangeForNewEntry(desk);
    const auto offer = [&](const char* label, const road::SceneryRule& rule) {
        ImGui::SameLine();
        if (button(label, kWhere) && model::addScenery(desk.document(), rule)) {
            open = static_cast<int>(desk.track().scenery.size()) - 1;
        }
    };
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Add");
    offer("Objects", {.range = range, .kind = "billboard"});
    offer("Village", {.range = range, .run = road::RunStyle::Village});
    offer("Clearing", {.range = range, .action = road::SceneryAction::Clear});
    showEntries(desk, open, &road::Track::scenery, model::setScenery, model::removeScenery);
}

}  // namespace hairpin::editor
