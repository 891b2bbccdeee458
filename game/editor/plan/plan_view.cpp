#include "game/editor/plan/plan_view.hpp"

#include <utility>
#include "game/editor/menu_actions.hpp"
#include "game/editor/plan/plan_buttons.hpp"
#include "game/editor/plan/plan_ground.hpp"
#include "game/editor/plan/plan_marks.hpp"
#include "game/editor/plan/plan_pen.hpp"

namespace hairpin::editor {
namespace {

constexpr double kZoomPerNotch = 1.25;
constexpr float kDragStartEms = 0.25F;
/// Room for a circuit of a few kilometres.
constexpr road::Bounds kBlankPage{{-450, -280}, {450, 280}};

gfx::Point toPoint(ImVec2 pixel) {
    return {pixel.x, pixel.y};
}

}  // namespace

void PlanView::fit() {
    if (desk_.map) return desk_.camera.fit(desk_.map->bounds);
    if (desk_.count() == 0) return desk_.camera.fit(kBlankPage);
    road::Bounds bounds{desk_.positionOf(0), desk_.positionOf(0)};
    if (desk_.outline()) bounds = desk_.outline()->line().path().bounds();
    for (const road::Waypoint& point : desk_.track().points) bounds.include(point.position);
    desk_.camera.fit(bounds);
}

void PlanView::moveCamera(bool hovered) {
    const ImGuiIO& io = ImGui::GetIO();
    if (hovered && io.MouseWheel != 0)
        desk_.camera.zoomAt(toPoint(io.MousePos), std::pow(kZoomPerNotch, io.MouseWheel));
    const bool panning =
        ImGui::IsMouseDragging(ImGuiMouseButton_Right) || ImGui::IsMouseDragging(ImGuiMouseButton_Middle);
    if (ImGui::IsItemActive() && panning) desk_.camera.pan(toPoint(io.MouseDelta));
}

void PlanView::followPointer() {
    pointer_.at = desk_.camera.toMetres(toPoint(ImGui::GetMousePos()));
    pointer_.pressed = ImGui::IsItemActive() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (pointer_.pressed) {
        desk_.document().beginGesture();
        pointer_ = {.at = pointer_.at, .pressedAt = pointer_.at, .pressed = true, .held = true};
    }
    if (pointer_.held && keyPressed(input::Key::Escape)) desk_.document().cancelGesture();
    // An undo or a reload has ended the gesture, and what was held may be gone.
    if (!desk_.document().inGesture()) pointer_.held = false;
    pointer_.dragged = pointer_.dragged || ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(kDragStartEms));
    pointer_.released = pointer_.held && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (pointer_.released) pointer_.held = false;
}

PlanTool& PlanView::tool() {
    if (desk_.map) return *mapTool_;
    return desk_.underlay.picture && desk_.underlay.followsMouse ? *imageTool_
                                                                 : *tools_[static_cast<std::size_t>(desk_.tool)];
}

void PlanView::showMenu(bool hovered) {
    const ImVec2 dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Right);
    if (hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && dragged.x == 0 && dragged.y == 0) {
        const Target target = targetAt(desk_, pointer_.at);
        if (target.object) desk_.chooseObject(target.object->id);
        if (target.point && !desk_.document().isSelected(*target.point)) desk_.choose(*target.point);
        if (target.onRoad) {
            const road::WaypointRange range = desk_.marked().value_or(road::WaypointRange{});
            const double place = target.onRoad->place;
            if ((place >= range.from) != (place <= range.to) ? range.from <= range.to : range.from > range.to)
                desk_.selectNone();
            desk_.previewDistance = target.onRoad->distance;
        }
        ImGui::OpenPopup("menu");
    }
    if (!ImGui::BeginPopup("menu")) return;
    if (!desk_.chosenObject()) {
        showMenuItems(desk_, MenuName::Add);
        ImGui::Separator();
    }
    if (!desk_.document().selection().empty()) {
        showMenuItems(desk_, MenuName::Shape);
        ImGui::Separator();
    }
    showMenuItems(desk_, MenuName::Selection);
    if (keyPressed(input::Key::Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void PlanView::show() {
    const ImVec2 corner = ImGui::GetWindowPos();
    const ImVec2 size = ImGui::GetWindowSize();
    const gfx::Rect area{corner.x, corner.y, size.x, size.y};
    const bool resized = std::exchange(desk_.camera.area, area) != area;
    if (std::exchange(desk_.wantsFit, false) || (resized && desk_.camera.fitted())) fit();

    ImGui::InvisibleButton(
        "plan", size,
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    const bool hovered = ImGui::IsItemHovered();
    moveCamera(hovered);
    followPointer();
    tool().use(desk_, pointer_);
    desk_.refresh();

    desk_.gui.paint([this](gfx::DrawList& list) { paintGround(list, desk_); });
    if (desk_.map) {
        drawStops(desk_);
    } else {
        drawObjects(desk_);
        drawMarks(desk_);
        drawMotion(desk_);
    }
    if (hovered || pointer_.held) tool().show(desk_, pointer_);
    if (desk_.map) return;
    showMenu(hovered);
    showPlanButtons(desk_, !pointer_.held);
}

}  // namespace hairpin::editor
