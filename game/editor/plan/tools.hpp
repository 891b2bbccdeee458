#pragma once

#include <memory>
#include "game/editor/desk.hpp"

namespace hairpin::editor {

/// The mouse on the plan, in one frame.
struct Pointer {
    road::Vec2 at;
    road::Vec2 pressedAt;
    bool pressed = false;  ///< the left button has just gone down
    bool held = false;     ///< it is down, and the drag has not been cancelled
    bool released = false;
    bool dragged = false;  ///< far enough since the press not to be a click

    bool clicked() const { return released && !dragged; }
};

/// What lies under the pointer: at most one of these.
struct Target {
    std::optional<int> point;  ///< or bend
    std::optional<model::PlanObject> object;
    std::optional<model::CurvePlace> onRoad;
};

Target targetAt(const Desk& desk, road::Vec2 position);
/// To the grid, if that is on.
road::Vec2 snapped(const Desk& desk, road::Vec2 position);

class PlanTool {
public:
    virtual ~PlanTool() = default;
    /// Before the plan is drawn.
    virtual void use(Desk& desk, const Pointer& pointer) = 0;
    /// After: marks what the next click would do, and gives the hint.
    virtual void show(Desk& desk, const Pointer& pointer) const = 0;
};

std::unique_ptr<PlanTool> selectTool();
std::unique_ptr<PlanTool> penTool();
std::unique_ptr<PlanTool> stretchTool();
std::unique_ptr<PlanTool> placeTool();
/// These two take over while there is an image to move or a drive to choose.
std::unique_ptr<PlanTool> imageTool();
std::unique_ptr<PlanTool> mapTool();

}  // namespace hairpin::editor
