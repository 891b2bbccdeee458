#pragma once

#include <vector>

#include "game/ui/canvas.hpp"
#include "road/build/road.hpp"

namespace hairpin::ui {

/// The road's true plan, north up, fitted into a box.
class Minimap {
public:
    /// The road must outlive it.
    explicit Minimap(const road::Road& road);

    /// Draws the road and its start and finish lines.
    void draw(Canvas& canvas, draw::Rect box, float thickness = 4.5F);
    /// Where a distance along the road is, in the same box.
    draw::Point pointAt(double distance, draw::Rect box) const;

private:
    draw::Point fit(road::Vec2 place, draw::Rect box) const;

    const road::Road* road_;
    road::Vec2 centre_;
    road::Vec2 size_;
    std::vector<road::Vec2> outline_;
    std::vector<draw::Point> fitted_;
};

}  // namespace hairpin::ui
