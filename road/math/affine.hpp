#pragma once

#include "road/math/vec2.hpp"

namespace hairpin::road {

/// Maps the unit vectors to `x` and `y`, and then moves by `shift`.
struct Affine {
    Vec2 x{1, 0};
    Vec2 y{0, 1};
    Vec2 shift;

    static constexpr Affine translation(Vec2 by) { return {{1, 0}, {0, 1}, by}; }
    static constexpr Affine scaling(double width, double height) { return {{width, 0}, {0, height}, {}}; }
    static Affine rotation(double degrees);
    /// Leans the y axis towards x by the first angle, and the x axis towards y by the second.
    static Affine skew(double xDegrees, double yDegrees);

    constexpr Vec2 direction(Vec2 vector) const { return x * vector.x + y * vector.y; }
    constexpr Vec2 operator()(Vec2 point) const { return direction(point) + shift; }
    /// `inner` first, then this.
    constexpr Affine operator*(const Affine& inner) const {
        return {direction(inner.x), direction(inner.y), (*this)(inner.shift)};
    }
    /// How much longer things get, on average.
    double scale() const { return std::sqrt(std::abs(cross(x, y))); }
    /// Of a map that flattens the plane, one that sends everything to the origin.
    Affine inverse() const;
};

}  // namespace hairpin::road
