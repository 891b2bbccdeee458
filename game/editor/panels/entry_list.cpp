#include "game/editor/panels/entry_list.hpp"

#include "road/text/strings.hpp"

namespace hairpin::editor {
namespace {

template <typename Enum>
std::string nameOf(Enum value, std::span<const std::string_view> names) {
    return std::string(names[static_cast<std::size_t>(value)]);
}

}  // namespace

bool placeField(const Desk& desk, const char* label, double& place) {
    return numberField(label, place, {0, model::lastPlace(desk.track()), 0.01F, "point %.2f"});
}

bool rangeFields(Desk& desk, road::WaypointRange& range, bool single) {
    const bool fromChanged = placeField(desk, single ? "At" : "From", range.from);
    const bool toChanged = !single && placeField(desk, "To", range.to);
    if (single) range.to = range.from;
    if (!single) desk.highlight = range;
    if (!fromChanged && !toChanged) return false;
    if (desk.outline()) desk.previewDistance = desk.outline()->distanceOfPlace(fromChanged ? range.from : range.to);
    return true;
}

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

std::string titleOf(const road::ItemRule& rule) {
    return nameOf(rule.kind, road::kItemNames);
}

std::string titleOf(const road::Building& /*building*/) {
    return "building";
}

std::string titleOf(const road::Area& area) {
    return nameOf(area.kind, road::kAreaNames) + ", " + nameOf(area.side, road::kSideNames);
}

std::string titleOf(const road::PlaceName& name) {
    return road::printable(name.text);
}

void rowLabel(const char* words) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", words);
}

}  // namespace hairpin::editor
