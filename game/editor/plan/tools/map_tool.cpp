#include "game/editor/plan/tools.hpp"

#include "game/editor/files/file_flow.hpp"
#include "game/editor/plan/plan_pen.hpp"

namespace hairpin::editor {
namespace {

class MapTool : public PlanTool {
public:
    void use(Desk& desk, const Pointer& pointer) override {
        if (!desk.map || !pointer.clicked()) return;
        desk.map->stops.push_back(desk.map->nearest(pointer.at).position);
        if (desk.map->stops.size() > 1 && !ImGui::GetIO().KeyShift) takeDrive(desk);
    }

    void show(Desk& desk, const Pointer& pointer) const override {
        if (!desk.map) return;
        const MapSheet::Spot spot = desk.map->nearest(pointer.at);
        PlanPen(desk.camera).ring(spot.position, 0.5F, ui::kGood);
        if (spot.street != nullptr && !spot.street->name.empty())
            plate(ImGui::GetMousePos() + ImVec2{em(), em(0.6F)}, spot.street->name);
        desk.hint = desk.map->stops.empty() ? "Click: start here     Right-drag: pan     Wheel: zoom"
                                            : "Click: finish here     Shift+click: pass through here";
    }
};

}  // namespace

std::unique_ptr<PlanTool> mapTool() {
    return std::make_unique<MapTool>();
}

}  // namespace hairpin::editor
