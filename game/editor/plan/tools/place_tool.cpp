#include "game/editor/plan/tools.hpp"

#include "game/editor/plan/plan_pen.hpp"

namespace hairpin::editor {
namespace {

class PlaceTool : public PlanTool {
public:
    void use(Desk& desk, const Pointer& pointer) override {
        const Placeable* chosen = desk.palette.chosen();
        if (chosen == nullptr || !pointer.released) return;
        const std::optional<model::ObjectId> placed =
            model::placeObject(desk.document(), chosen->entry, pointer.at, desk.palette.clearanceOf(chosen->entry));
        if (!placed) return;
        desk.chooseObject(*placed);
        desk.lookTowards(pointer.at);
        if (!ImGui::GetIO().KeyShift) desk.tool = Tool::Select;
    }

    void show(Desk& desk, const Pointer& /*pointer*/) const override {
        const Placeable* chosen = desk.palette.chosen();
        desk.hint = chosen == nullptr ? "Choose an object under the plan"
                                      : "Click: place it     Shift+click: place several     Esc: done";
        if (chosen == nullptr) return;
        const ImVec2 at = ImGui::GetMousePos();
        const gfx::Rect area{at.x - em(1.2F), at.y - em(2.4F), em(2.4F), em(2.4F)};
        desk.gui.paint([area, picture = desk.palette.pictureOf(chosen->entry)](gfx::DrawList& list) {
            paintThumbnail(list, picture, area);
        });
    }
};

}  // namespace

std::unique_ptr<PlanTool> placeTool() {
    return std::make_unique<PlaceTool>();
}

}  // namespace hairpin::editor
