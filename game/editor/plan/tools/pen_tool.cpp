#include "game/editor/plan/tools.hpp"

#include "game/editor/model/selected_runs.hpp"
#include "game/editor/model/stroke.hpp"
#include "game/editor/plan/plan_pen.hpp"

namespace hairpin::editor {
namespace {

using road::Vec2;

constexpr float kClosingEms = 1.1F;
/// A stroke that ends this near the start closes the loop, and one that begins this near the end goes on from it.
constexpr float kJoiningEms = 2.6F;

/// The point that the pen goes on from.
std::optional<int> tipOf(const Desk& desk) {
    if (desk.count() == 0) return std::nullopt;
    const std::vector<model::AnchorRun> runs = model::selectedRuns(desk.track(), desk.document().selection());
    const int stride = model::strideOf(desk.track());
    return runs.empty() ? (desk.count() - 1) / stride * stride : runs.front().back() * stride;
}

bool atEndOfStage(const Desk& desk) {
    return !desk.track().closed && tipOf(desk).value_or(-1) == desk.count() - 1;
}

bool closesLoop(const Desk& desk, Vec2 position) {
    return atEndOfStage(desk) && desk.count() >= 3 &&
           length(position - desk.positionOf(0)) < PlanPen(desk.camera).metres(kClosingEms);
}

void closeLoop(Desk& desk) {
    model::setClosed(desk.document(), true);
    desk.selectNone();
    desk.tool = Tool::Select;
    desk.previewDistance = 0;
}

void drawStroke(Desk& desk, std::vector<Vec2> stroke) {
    const double near = PlanPen(desk.camera).metres(kJoiningEms);
    const std::optional<int> tip = tipOf(desk);
    const Vec2 start = tip ? desk.positionOf(0) : stroke.front();
    const auto isAway = [&](Vec2 at) { return length(at - start) > near; };
    const bool closes = atEndOfStage(desk) && !isAway(stroke.back()) && std::ranges::any_of(stroke, isAway);
    if (closes) {
        // A hand overshoots, so the last of the stroke is replaced by the start itself.
        stroke.erase(std::find_if(stroke.rbegin(), stroke.rend(), isAway).base(), stroke.end());
        stroke.push_back(start);
    }
    const bool continues = tip && length(stroke.front() - desk.positionOf(*tip)) < near;
    std::vector<Vec2> points = model::pointsOfStroke(stroke, 1 / desk.camera.pixelsPerMetre());
    if (closes) points.pop_back();
    if (continues && !points.empty()) points.erase(points.begin());
    model::drawPoints(desk.document(), points);
    if (closes && desk.count() >= 3) closeLoop(desk);
}

class PenTool : public PlanTool {
public:
    void use(Desk& desk, const Pointer& pointer) override {
        if (pointer.held || pointer.released) {
            stroke_.push_back(pointer.at);
        } else {
            stroke_.clear();
        }
        if (!pointer.released || desk.hasBends()) return;
        const std::optional<int> tip = tipOf(desk);
        const Vec2 at = snapped(desk, pointer.at);
        if (pointer.dragged) {
            drawStroke(desk, std::exchange(stroke_, {}));
        } else if (closesLoop(desk, pointer.at)) {
            closeLoop(desk);
        } else if (tip && length(at - desk.positionOf(*tip)) < PlanPen(desk.camera).metres(kClosingEms / 2)) {
            desk.tool = Tool::Select;
        } else {
            model::drawPoints(desk.document(), std::array{at}, ImGui::GetIO().KeyShift);
        }
    }

    void show(Desk& desk, const Pointer& pointer) const override {
        const PlanPen pen(desk.camera);
        for (std::size_t i = 1; i < stroke_.size(); ++i) pen.line(stroke_[i - 1], stroke_[i], ui::kGood, 0.2F);
        const bool closes = closesLoop(desk, pointer.at);
        const Vec2 to = closes ? desk.positionOf(0) : snapped(desk, pointer.at);
        if (const std::optional<int> tip = tipOf(desk); tip && !pointer.held)
            pen.line(desk.positionOf(*tip), to, faded(ui::kGood, 0.6F));
        if (atEndOfStage(desk) && desk.count() >= 3)
            pen.ring(desk.positionOf(0), closes ? kClosingEms : 0.7F, ui::kGood);
        pen.dot(to, 0.3F, ui::kGood);
        desk.hint =
            closes ? "Click: close the loop"
                   : "Click: the next point     Shift+click: a straight to it     Drag: draw freehand     Esc: done";
    }

private:
    std::vector<Vec2> stroke_;
};

}  // namespace

std::unique_ptr<PlanTool> penTool() {
    return std::make_unique<PenTool>();
}

}  // namespace hairpin::editor
