#pragma once

#include "road/math/vec2.hpp"
#include "road/spline/cubic.hpp"

namespace hairpin::road {

using CubicBezier = Cubic<Vec2>;

inline constexpr Vec2 kNorth{0, 1};

struct Bounds {
    Vec2 min;
    Vec2 max;

    void include(Vec2 point);
};

/// A quarter turn clockwise.
constexpr Vec2 rightOf(Vec2 direction) {
    return {direction.y, -direction.x};
}

/// True when all four controls coincide.
bool isPoint(const CubicBezier& curve);

/// The unit direction of travel. Where the curve stands still, the direction in which it arrived, or at t = 0 the one
/// in which it leaves. A curve that is only a point keeps `lastHeading`.
Vec2 tangent(const CubicBezier& curve, double t, Vec2 lastHeading = kNorth);
/// The unit vector to the driver's right.
Vec2 normal(const CubicBezier& curve, double t);

/// The smallest box around the curve itself, which the handles may lie outside.
Bounds bounds(const CubicBezier& curve);

/// The length of `chords` straight lines at equal steps of t: never more than the curve's own.
double chordLength(const CubicBezier& curve, int chords);

}  // namespace hairpin::road
