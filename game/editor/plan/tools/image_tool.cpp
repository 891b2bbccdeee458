#include "game/editor/plan/tools.hpp"

namespace hairpin::editor {
namespace {

class ImageTool : public PlanTool {
public:
    void use(Desk& desk, const Pointer& pointer) override {
        if (pointer.pressed) start_ = desk.underlay.centre;
        if (pointer.held) desk.underlay.centre = start_ + pointer.at - pointer.pressedAt;
    }
    void show(Desk& desk, const Pointer& /*pointer*/) const override { desk.hint = "Drag: move the image"; }

private:
    road::Vec2 start_;
};

}  // namespace

std::unique_ptr<PlanTool> imageTool() {
    return std::make_unique<ImageTool>();
}

}  // namespace hairpin::editor
