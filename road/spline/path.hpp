#pragma once

#include <span>
#include <vector>

#include "road/spline/bezier.hpp"

namespace hairpin::road {

/// Cubic Béziers joined end to end; at least one. The parameter u is a piece's index plus t, held to 0..count().
struct Path {
    std::vector<CubicBezier> pieces;
    bool closed = false;

    int count() const { return static_cast<int>(pieces.size()); }
    int pieceAt(double u) const;

    Vec2 point(double u) const;
    Vec2 velocity(double u) const;
    /// A unit vector. Where the velocity vanishes, the last heading.
    Vec2 tangent(double u) const;
    /// The unit vector to the driver's right.
    Vec2 normal(double u) const { return rightOf(tangent(u)); }
    Bounds bounds() const;
};

/// From anchor, handle, handle, anchor, ...: 3n + 1 controls, or for a loop 3n, whose last two lead to the first.
Path bezierPath(std::span<const Vec2> controls, bool closed);

}  // namespace hairpin::road
