#include "game/editor/plan/plan_buttons.hpp"

#include "game/editor/panels/panels.hpp"
#include "game/editor/plan/plan_pen.hpp"

namespace hairpin::editor {
namespace {

constexpr int kMostOffers = 6;

/// A window of their own keeps the pointer from the plan under them.
void floating(const char* name, ImVec2 corner, std::initializer_list<const char*> labels,
              const std::function<void()>& buttons) {
    const ImGuiStyle& style = ImGui::GetStyle();
    float width = -style.ItemSpacing.x;
    for (const char* label : labels)
        width += ImGui::CalcTextSize(label).x + 2 * style.FramePadding.x + style.ItemSpacing.x;
    ImGui::SetCursorScreenPos({corner.x - width, corner.y});
    ImGui::BeginChild(name, {width, ImGui::GetFrameHeight()}, false, ImGuiWindowFlags_NoScrollbar);
    buttons();
    ImGui::EndChild();
}

void offerOverpasses(Desk& desk) {
    const PlanPen pen(desk.camera);
    int offers = 0;
    for (const road::Fault& fault : std::vector(desk.document().faults())) {
        const road::Vec2 position = desk.road()->positionAt(fault.distance);
        if (fault.kind != road::FaultKind::Crossing || !pen.sees(position) || ++offers > kMostOffers) continue;
        ImGui::PushID(offers);
        floating("overpass", pen.at(position) + ImVec2{em(2.6F), em(1.5F)}, {"Overpass"}, [&] {
            if (!mainButton("Overpass", "Lift one road over the other. Otherwise they meet at a junction.")) return;
            model::makeOverpass(desk.document(), fault);
            desk.previewDistance = std::max(0.0, fault.otherDistance - 60);
        });
        ImGui::PopID();
    }
}

}  // namespace

void showPlanButtons(Desk& desk, bool atCrossings) {
    const gfx::Rect area = desk.camera.area;
    floating("tools", {area.right() - em(0.5F), area.top + em(0.5F)}, {"Select", "Pen", "Stretch", "Objects"}, [&] {
        commandButton(desk, "Select", "Drag points and objects");
        ImGui::SameLine();
        commandButton(desk, "Pen", "Draw the road, point by point or freehand");
        ImGui::SameLine();
        commandButton(desk, "Stretch", "Select along the road");
        ImGui::SameLine();
        commandButton(desk, "Objects", "Place scenery, ramps and other things");
    });
    if (atCrossings && desk.tool != Tool::Pen && !desk.hasBends()) offerOverpasses(desk);
}

}  // namespace hairpin::editor
