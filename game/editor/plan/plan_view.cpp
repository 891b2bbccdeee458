#include "game/editor/plan/plan_view.hpp"

#include <utility>

#include "game/editor/menu_actions.hpp"
#include "game/editor/plan/plan_ground.hpp"
#include "game/editor/plan/plan_marks.hpp"
#include "game/editor/plan/plan_pen.hpp"

namespace hairpin::editor {
namespace {

constexpr double kZoomPerNotch = 1.25;
constexpr float kGrabEms = 0.8F;
constexpr float kCurveEms = 0.5F;
constexpr float kDragStartEms = 0.25F;

gfx::Point toPoint(ImVec2 pixel) {
    return {pixel.x, pixel.y};
}

}  // namespace

road::Vec2 PlanView::pointer() const {
    return desk_.camera.toMetres(toPoint(ImGui::GetMousePos()));
}

road::Vec2 PlanView::snapped(road::Vec2 position) const {
    return desk_.snap ? desk_.camera.snapped(position) : position;
}

void PlanView::fit() {
    if (desk_.count() == 0) return;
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

void PlanView::findTarget() {
    const PlanPen pen(desk_.camera);
    point_ = model::pointNear(desk_.track(), pointer(), pen.metres(kGrabEms));
    if (point_ || !desk_.outline()) return;
    const model::CurvePlace nearest = desk_.outline()->nearest(pointer());
    const double width = desk_.road() != nullptr ? desk_.road()->widthAt(nearest.distance) : 0;
    if (nearest.away > width / 2 + pen.metres(kCurveEms)) return;
    if (desk_.hasBends()) {
        point_ = std::min(static_cast<int>(nearest.place), desk_.count() - 1);
    } else {
        onCurve_ = nearest;
    }
}

void PlanView::press() {
    model::Document& document = desk_.editing();
    pressedAt_ = pointer();
    moved_ = false;
    if (desk_.underlay.picture && desk_.underlay.followsMouse) {
        drag_ = Drag::Picture;
        grip_ = desk_.underlay.centre - pointer();
        return;
    }
    if (onCurve_ && model::insertPoint(document, onCurve_->place)) {
        point_ = document.selection().front();
        desk_.previewDistance = onCurve_->distance;
        onCurve_.reset();
    } else if (!point_) {
        // A click that only ends the typing in a field adds nothing.
        if (!ImGui::GetIO().WantTextInput) drag_ = Drag::Ground;
        return;
    } else if (ImGui::GetIO().KeyShift) {
        return document.toggleSelected(*point_);
    } else if (!document.isSelected(*point_)) {
        desk_.choose(*point_);
    }
    if (desk_.hasBends()) return;
    drag_ = Drag::Point;
    grip_ = desk_.positionOf(*point_) - pointer();
}

void PlanView::drag() {
    moved_ = moved_ || ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(kDragStartEms));
    if (keyPressed(input::Key::Escape)) desk_.document().cancelGesture();
    // An undo or a reload has ended the gesture, and the point may be another by now.
    if (!desk_.document().inGesture()) drag_ = Drag::None;
    if (!moved_) return;
    if (drag_ == Drag::Picture) desk_.underlay.centre = pointer() + grip_;
    const ImGuiIO& io = ImGui::GetIO();
    if (drag_ != Drag::Point || (io.MouseDelta.x == 0 && io.MouseDelta.y == 0)) return;
    model::dragPoint(desk_.editing(), *point_, snapped(pointer() + grip_),
                     io.KeyCtrl || io.KeyAlt ? model::Handles::Break : model::Handles::KeepInLine);
    desk_.refresh();
    desk_.previewDistance = desk_.distanceOf(*point_);
}

void PlanView::release() {
    model::Document& document = desk_.document();
    const Drag ended = std::exchange(drag_, Drag::None);
    if (ended == Drag::Point && !moved_) desk_.choose(*point_);
    if (ended != Drag::Ground) return;
    if (moved_) {
        model::Selection boxed = model::pointsWithin(desk_.track(), pressedAt_, pointer());
        if (ImGui::GetIO().KeyShift)
            boxed.insert(boxed.end(), document.selection().begin(), document.selection().end());
        document.select(std::move(boxed));
    } else if (model::addPoint(document, snapped(pointer()))) {
        desk_.refresh();
        desk_.choose(document.selection().front());
    }
}

void PlanView::showTarget() {
    const PlanPen pen(desk_.camera);
    if (desk_.underlay.picture && desk_.underlay.followsMouse) {
        desk_.hint = "Drag: move the image";
    } else if (desk_.hasBends()) {
        desk_.hint = "Click the road: select a bend, then change it in the table below";
    } else if (drag_ == Drag::Ground && moved_) {
        ImGui::GetWindowDrawList()->AddRectFilled(pen.at(pressedAt_), pen.at(pointer()),
                                                  packed(faded(ui::kCool, 0.18F)));
    } else if (point_ && model::isHandle(desk_.track(), *point_)) {
        desk_.hint = "Drag: bend the road     Ctrl+drag: break the handles' line";
    } else if (point_) {
        desk_.hint = "Drag: move     Shift+click: select more     Delete: remove     Right-click: menu";
    } else if (onCurve_) {
        pen.dot(onCurve_->position, 0.5F, ui::kGood);
        pen.label(onCurve_->position, "+", ui::kInk);
        desk_.hint = "Click or drag: insert a point in the road";
    } else {
        if (desk_.snap) pen.ring(snapped(pointer()), 0.3F, ui::kGood);
        desk_.hint = "Click: add a point     Drag: select     Right-drag: pan     Wheel: zoom";
    }
}

void PlanView::showMenu(bool hovered) {
    const ImVec2 dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Right);
    if (hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && dragged.x == 0 && dragged.y == 0) {
        if (point_ && !desk_.document().isSelected(*point_)) desk_.choose(*point_);
        ImGui::OpenPopup("menu");
    }
    if (!ImGui::BeginPopup("menu")) return;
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
    if (drag_ == Drag::None) {
        point_.reset();
        onCurve_.reset();
        if (hovered) findTarget();
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) press();
    if (drag_ != Drag::None) drag();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) release();
    desk_.refresh();

    desk_.gui.paint([this](gfx::DrawList& list) { paintGround(list, desk_); });
    drawMarks(desk_, point_);
    drawMotion(desk_);
    if (hovered || drag_ != Drag::None) showTarget();
    showMenu(hovered);
}

}  // namespace hairpin::editor
