#pragma once

#include "game/editor/desk.hpp"

namespace hairpin::editor {

/// The map of the track, and all that the mouse does on it.
class PlanView {
public:
    explicit PlanView(Desk& desk) : desk_(desk) {}
    /// Fills the current window.
    void show();

private:
    enum class Drag : std::uint8_t { None, Point, Ground, Picture };

    void fit();
    void moveCamera(bool hovered);
    void findTarget();
    void press();
    void drag();
    void release();
    void showTarget();
    void showMenu(bool hovered);
    road::Vec2 pointer() const;
    road::Vec2 snapped(road::Vec2 position) const;

    Desk& desk_;
    std::optional<int> point_;                  ///< under the pointer, or being dragged
    std::optional<model::CurvePlace> onCurve_;  ///< under the pointer, if no point is
    Drag drag_ = Drag::None;
    bool moved_ = false;  ///< far enough since the press to be a drag, and not a click
    road::Vec2 pressedAt_;
    road::Vec2 grip_;  ///< from the pointer to what it drags
};

}  // namespace hairpin::editor
