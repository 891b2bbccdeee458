#include "game/editor/panels/panels.hpp"

#include <fmt/format.h>
#include "game/editor/gui/widgets.hpp"
#include "road/text/strings.hpp"

namespace hairpin::editor {
namespace {

constexpr float kSearchEms = 9;
constexpr float kTileEms = 4.4F;
constexpr float kPictureEms = 2.7F;

std::vector<std::size_t> matches(const Palette& palette) {
    const std::string wanted = road::lowerCase(road::trimmed(palette.search));
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < palette.all().size(); ++index) {
        const Placeable& each = palette.all()[index];
        if (road::lowerCase(each.origin + " " + each.label).find(wanted) != std::string::npos) found.push_back(index);
    }
    return found;
}

void takeUp(Desk& desk, std::size_t index) {
    desk.palette.choose(index);
    desk.tool = Tool::Place;
}

void showTile(Desk& desk, std::size_t index, ImVec2 size) {
    const Placeable& each = desk.palette.all()[index];
    const bool inHand = desk.tool == Tool::Place && desk.palette.chosen() == &each;
    ImGui::PushID(static_cast<int>(index));
    ImGui::PushStyleColor(ImGuiCol_Button, packed(inHand ? mix(kField, ui::kCool, 0.45F) : kField));
    if (ImGui::Button("##tile", size)) takeUp(desk, index);
    ImGui::PopStyleColor();
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) return;
    const ImVec2 corner = ImGui::GetItemRectMin();
    const std::string label = road::printable(each.label);
    tip(each.origin.empty() ? label : fmt::format("{} ({})", label, each.origin));
    const gfx::Rect area{corner.x + (size.x - em(kPictureEms)) / 2, corner.y + em(0.15F), em(kPictureEms),
                         em(kPictureEms)};
    desk.gui.paint([area, picture = desk.palette.pictureOf(each.entry)](gfx::DrawList& list) {
        paintThumbnail(list, picture, area);
    });
    ImDrawList& ink = *ImGui::GetWindowDrawList();
    ink.PushClipRect(corner, corner + size, true);
    ink.AddText({corner.x + std::max(1.0F, (size.x - ImGui::CalcTextSize(label.c_str()).x) / 2), area.bottom()},
                packed(ui::kMuted), label.c_str());
    ink.PopClipRect();
}

}  // namespace

void showPalette(Desk& desk) {
    ImGui::BeginChild("search", {em(kSearchEms), 0});
    say("Search", kDim);
    const bool entered = textField("##search", desk.palette.search,
                                   ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    const std::vector<std::size_t> found = matches(desk.palette);
    if (entered && !found.empty()) takeUp(desk, found.front());
    say(found.empty() ? "Nothing has that name." : "Choose one, then click the plan.", kDim);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("tiles", {}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const float gap = em(0.2F);
    const float width = ImGui::GetContentRegionAvail().x + gap;
    const std::size_t columns = std::max(1, static_cast<int>(width / em(kTileEms)));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (i % columns != 0) ImGui::SameLine();
        showTile(desk, found[i], {width / static_cast<float>(columns) - gap, em(kPictureEms + 1.2F)});
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace hairpin::editor
