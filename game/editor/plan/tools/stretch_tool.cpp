#include "game/editor/plan/tools.hpp"

#include "game/editor/model/rounding.hpp"
#include "game/editor/plan/plan_pen.hpp"

namespace hairpin::editor {
namespace {

/// Walks along the road for as long as that brings it nearer, and so keeps to its own leg at a crossing.
double followTo(const model::Outline& outline, double distance, road::Vec2 position, double step) {
    const auto away = [&](double at) { return length(outline.atDistance(at).position - position); };
    for (const double way : {step, -step}) {
        while (away(distance + way) < away(distance)) distance += way;
    }
    return outline.line().path().closed ? distance : std::clamp(distance, 0.0, outline.length());
}

class StretchTool : public PlanTool {
public:
    void use(Desk& desk, const Pointer& pointer) override {
        if (!desk.outline()) return;
        const model::Outline& outline = *desk.outline();
        if (pointer.pressed) {
            from_ = to_ = outline.nearest(pointer.at).distance;
            desk.selectNone();
            desk.previewDistance = from_;
        }
        if (!pointer.held || !pointer.dragged) return;
        const double almostALap = outline.length() - 1;
        to_ = std::clamp(followTo(outline, to_, pointer.at, 1 / desk.camera.pixelsPerMetre()), from_ - almostALap,
                         from_ + almostALap);
        const auto placeOf = [&](double distance) {
            return model::rounded(outline.atDistance(distance).place, model::kCentimetres);
        };
        desk.mark({placeOf(std::min(from_, to_)), placeOf(std::max(from_, to_))});
    }

    void show(Desk& desk, const Pointer& pointer) const override {
        if (!desk.outline()) return;
        const model::CurvePlace tip =
            pointer.held ? desk.outline()->atDistance(to_) : desk.outline()->nearest(pointer.at);
        PlanPen(desk.camera).dot(tip.position, 0.4F, ui::kCool);
        desk.hint = "Drag along the road: select that stretch     Right-click: shape it, or add to it";
    }

private:
    double from_ = 0;  ///< distances, which may run past a loop's start line
    double to_ = 0;
};

}  // namespace

std::unique_ptr<PlanTool> stretchTool() {
    return std::make_unique<StretchTool>();
}

}  // namespace hairpin::editor
