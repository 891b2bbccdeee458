#pragma once

#include "game/world/shot.hpp"

namespace hairpin::world {

/// Sweeps a cross-section along one slice. Its points are metres outwards from the road's edge, and up.
class CrossSectionBrush {
public:
    CrossSectionBrush(const Shot& shot, const road::Slice& slice, int side)
        : shot_(shot),
          slice_(slice),
          near_(shot.landView.cut(shot.indexOf(slice)).at),
          side_(side),
          nearHalf_(near_.halfWidth),
          farHalf_(slice.far.halfWidth) {}

    /// The face between two lines that run along the slice, each from a near point to a far one.
    void face(road::Vec2 nearA, road::Vec2 nearB, road::Vec2 farA, road::Vec2 farB, gfx::Color a, gfx::Color b) const {
        paint({atNear(nearA), atFar(farA), atFar(farB), atNear(nearB)}, a, b);
    }
    void face(road::Vec2 a, road::Vec2 b, gfx::Color color) const { face(a, b, a, b, color, color); }
    /// A rectangle that faces the camera, at the slice's near cut.
    void post(road::Vec2 corner, road::Vec2 opposite, gfx::Color color) const {
        paint({atNear(corner), atNear({opposite.x, corner.y}), atNear(opposite), atNear({corner.x, opposite.y})}, color,
              color);
    }
    /// From a point of the profile to the same height above the middle of the road.
    void toMiddle(road::Vec2 point, gfx::Color color) const {
        face(point, {-nearHalf_, point.y}, point, {-farHalf_, point.y}, color, color);
    }

private:
    gfx::Point atNear(road::Vec2 point) const { return pointAt(near_, side_ * (nearHalf_ + point.x), point.y); }
    gfx::Point atFar(road::Vec2 point) const { return pointAt(slice_.far, side_ * (farHalf_ + point.x), point.y); }

    void paint(const std::array<gfx::Point, 4>& corners, gfx::Color a, gfx::Color b) const {
        const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x, corners[3].x});
        if (right < shot_.viewport.left || left > shot_.viewport.right()) return;
        const double depth = slice_.near.depth;
        const double reach = shot_.view.camera().reach;
        const auto opacity = static_cast<float>(road::ramp(depth, reach, 0.85 * reach)) * shot_.presence(depth);
        if (opacity == 0) return;
        shot_.list.quad(corners[0], corners[1], corners[2], corners[3], faded(shot_.air().hazed(a, depth), opacity),
                        faded(shot_.air().hazed(b, depth), opacity));
    }

    const Shot& shot_;
    const road::Slice& slice_;
    const road::Projected& near_;
    int side_;
    double nearHalf_;
    double farHalf_;
};

}  // namespace hairpin::world
