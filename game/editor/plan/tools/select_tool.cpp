#include "game/editor/plan/tools.hpp"

#include <utility>
#include "game/editor/model/selected_runs.hpp"
#include "game/editor/plan/plan_pen.hpp"

namespace hairpin::editor {
namespace {

constexpr float kGrabEms = 0.8F;
constexpr float kCurveEms = 0.5F;

/// From the selection to a point, the shorter way round.
void selectAlongTo(Desk& desk, int index) {
    const model::Selection& selection = desk.document().selection();
    const road::WaypointRange from =
        desk.marked().value_or(road::WaypointRange{1.0 * selection.front(), 1.0 * selection.front()});
    const double place = model::anchorOf(desk.track(), index);
    const auto ahead = [&](double a, double b) { return b - a + (b >= a ? 0 : model::lastPlace(desk.track())); };
    const bool onwards = desk.track().closed ? ahead(from.to, place) <= ahead(place, from.from) : place >= from.from;
    desk.mark(onwards ? road::WaypointRange{from.from, place} : road::WaypointRange{place, from.to});
}

class SelectTool : public PlanTool {
public:
    void use(Desk& desk, const Pointer& pointer) override {
        if (drag_ == Drag::None) target_ = targetAt(desk, pointer.at);
        if (pointer.pressed) press(desk);
        const ImVec2 motion = ImGui::GetIO().MouseDelta;
        if (pointer.held && pointer.dragged && (motion.x != 0 || motion.y != 0)) drag(desk, pointer);
        if (pointer.released) release(desk, pointer);
        if (!pointer.held) drag_ = Drag::None;
    }

    void show(Desk& desk, const Pointer& pointer) const override {
        const PlanPen pen(desk.camera);
        if (target_.point && *target_.point < desk.count()) pen.ring(desk.positionOf(*target_.point), 0.65F, ui::kCool);
        if (target_.object) {
            if (drag_ == Drag::None) pen.ring(target_.object->position, 1, ui::kCool);
            desk.hint = "Drag: move it     Delete: remove it";
        } else if (desk.hasBends()) {
            desk.hint = "Click the road: select a bend, then change it in the table below";
        } else if (drag_ == Drag::Ground && pointer.dragged) {
            ImGui::GetWindowDrawList()->AddRectFilled(pen.at(pointer.pressedAt), pen.at(pointer.at),
                                                      packed(faded(ui::kCool, 0.18F)));
        } else if (target_.point && model::isHandle(desk.track(), *target_.point)) {
            desk.hint = "Drag: bend the road     Ctrl+drag: break the handles' line";
        } else if (target_.point) {
            desk.hint =
                "Drag: move     Shift+click: select more     Ctrl+click: select along the road     Right-click: menu";
        } else if (target_.onRoad) {
            pen.dot(target_.onRoad->position, 0.5F, ui::kGood);
            pen.label(target_.onRoad->position, "+", ui::kInk);
            desk.hint = "Click or drag: insert a point     Right-click: add a tunnel, a bridge or a jump";
        } else {
            if (desk.snap) pen.ring(snapped(desk, pointer.at), 0.3F, ui::kGood);
            desk.hint = "Click: add a point     Drag: select     Right-drag: pan     Wheel: zoom";
        }
    }

private:
    enum class Drag : std::uint8_t { None, Point, Object, Ground };

    void press(Desk& desk) {
        model::Document& document = desk.document();
        const ImGuiIO& io = ImGui::GetIO();
        if (target_.object) {
            desk.chooseObject(target_.object->id);
            desk.lookTowards(target_.object->position);
            start_ = target_.object->position;
            drag_ = Drag::Object;
            return;
        }
        if (target_.onRoad && model::insertPoint(document, target_.onRoad->place)) {
            desk.previewDistance = target_.onRoad->distance;
            target_ = {.point = document.selection().front()};
        } else if (!target_.point) {
            // A click that only ends the typing in a field adds nothing.
            if (!io.WantTextInput) drag_ = Drag::Ground;
            return;
        } else if (io.KeyShift) {
            return document.toggleSelected(*target_.point);
        } else if (io.KeyCtrl && !document.selection().empty() && !model::isHandle(desk.track(), *target_.point)) {
            return selectAlongTo(desk, *target_.point);
        } else if (!document.isSelected(*target_.point)) {
            desk.choose(*target_.point);
        }
        if (desk.hasBends()) return;
        drag_ = Drag::Point;
        start_ = desk.positionOf(*target_.point);
    }

    void drag(Desk& desk, const Pointer& pointer) const {
        const road::Vec2 to = snapped(desk, start_ + pointer.at - pointer.pressedAt);
        if (drag_ == Drag::Object && target_.object) {
            const std::optional<model::ObjectEntry> entry = model::entryOf(desk.track(), target_.object->id);
            if (entry) model::moveObject(desk.document(), target_.object->id, to, desk.palette.clearanceOf(*entry));
            desk.lookTowards(to);
        }
        if (drag_ != Drag::Point || !target_.point) return;
        const ImGuiIO& io = ImGui::GetIO();
        if (desk.falloff > 0 && !model::isHandle(desk.track(), *target_.point)) {
            desk.grip().moveBy(desk.document(), to - start_);
        } else {
            model::dragPoint(desk.document(), *target_.point, to,
                             io.KeyCtrl || io.KeyAlt ? model::Handles::Break : model::Handles::KeepInLine);
        }
        desk.refresh();
        desk.previewDistance = desk.distanceOf(*target_.point);
    }

    void release(Desk& desk, const Pointer& pointer) const {
        model::Document& document = desk.document();
        if (drag_ == Drag::Point && target_.point && !pointer.dragged) desk.choose(*target_.point);
        if (drag_ != Drag::Ground) return;
        if (pointer.dragged) {
            model::Selection boxed = model::pointsWithin(desk.track(), pointer.pressedAt, pointer.at);
            if (ImGui::GetIO().KeyShift)
                boxed.insert(boxed.end(), document.selection().begin(), document.selection().end());
            desk.selectNone();
            document.select(std::move(boxed));
        } else if (desk.chosenObject()) {
            desk.selectNone();
        } else if (model::addPoint(document, snapped(desk, pointer.at))) {
            desk.refresh();
            desk.choose(document.selection().front());
        }
    }

    Target target_;  ///< under the pointer, or being dragged
    Drag drag_ = Drag::None;
    road::Vec2 start_;  ///< of what is dragged
};

}  // namespace

Target targetAt(const Desk& desk, road::Vec2 position) {
    const PlanPen pen(desk.camera);
    Target target{.point = model::pointNear(desk.track(), position, pen.metres(kGrabEms))};
    double least = target.point ? length(desk.positionOf(*target.point) - position) : pen.metres(kGrabEms);
    for (const model::PlanObject& object : desk.objects()) {
        // The many small marks of rows and towns would otherwise hide the road from the pointer.
        const bool small = object.inRow || object.id.list == model::ObjectEntry(road::Building{}).index();
        const double away = length(object.position - position) * (small ? 2 : 1);
        if (away >= least) continue;
        least = away;
        target = {.object = object};
    }
    if (target.point || target.object || !desk.outline()) return target;
    const model::CurvePlace nearest = desk.outline()->nearest(position);
    const double width = desk.road() != nullptr ? desk.road()->widthAt(nearest.distance) : 0;
    if (nearest.away > width / 2 + pen.metres(kCurveEms)) return {};
    if (desk.hasBends()) return {.point = std::min(static_cast<int>(nearest.place), desk.count() - 1)};
    return {.onRoad = nearest};
}

road::Vec2 snapped(const Desk& desk, road::Vec2 position) {
    return desk.snap ? desk.camera.snapped(position) : position;
}

std::unique_ptr<PlanTool> selectTool() {
    return std::make_unique<SelectTool>();
}

}  // namespace hairpin::editor
