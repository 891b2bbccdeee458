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
    void draw(Canvas& canvas, gfx::Rect box, float thickness = 4.5F);
    /// Where a distance along the road is, in the same box.
    gfx::Point pointAt(double distance, gfx::Rect box) const;

private:
    gfx::Point fit(road::Vec2 place, gfx::Rect box) const;

    const road::Road* road_;
    road::Vec2 centre_;
    road::Vec2 size_;
    std::vector<road::Vec2> outline_;
    std::vector<gfx::Point> fitted_;
};

}  // namespace hairpin::ui
