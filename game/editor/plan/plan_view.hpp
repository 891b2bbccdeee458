#pragma once

#include <array>
#include "game/editor/plan/tools.hpp"

namespace hairpin::editor {

/// The map of the track. It moves its own camera, and hands the left button to a tool.
class PlanView {
public:
    explicit PlanView(Desk& desk) : desk_(desk) {}
    /// Fills the current window.
    void show();

private:
    void fit();
    void moveCamera(bool hovered);
    void followPointer();
    PlanTool& tool();
    void showMenu(bool hovered);

    Desk& desk_;
    Pointer pointer_;
    std::array<std::unique_ptr<PlanTool>, 4> tools_{selectTool(), penTool(), stretchTool(), placeTool()};  ///< by Tool
    std::unique_ptr<PlanTool> imageTool_ = imageTool();
    std::unique_ptr<PlanTool> mapTool_ = mapTool();
};

}  // namespace hairpin::editor
