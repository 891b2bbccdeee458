#include "road/spline/bezier.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>

namespace hairpin::road {
namespace {

/// Metres per unit of t below which a derivative is rounding noise, with no direction of its own.
constexpr double kStandstill = 1e-9;

/// The values of t at which one coordinate may turn back: the roots of its quadratic derivative. A missing root is 0.
std::array<double, 2> turningPoints(const Cubic<double>& axis) {
    const double a = axis.end - axis.start + 3 * (axis.startHandle - axis.endHandle);
    const double b = 2 * (axis.start - 2 * axis.startHandle + axis.endHandle);
    const double c = axis.startHandle - axis.start;
    const double discriminant = b * b - 4 * a * c;
    if (discriminant < 0) return {};
    // This form of the quadratic formula stays accurate as `a` nears zero.
    const double q = -(b + std::copysign(std::sqrt(discriminant), b)) / 2;
    return {a == 0 ? 0 : q / a, q == 0 ? 0 : c / q};
}

}  // namespace

void Bounds::include(Vec2 point) {
    min = {std::min(min.x, point.x), std::min(min.y, point.y)};
    max = {std::max(max.x, point.x), std::max(max.y, point.y)};
}

bool isPoint(const CubicBezier& curve) {
    return curve.start == curve.startHandle && curve.start == curve.endHandle && curve.start == curve.end;
}

Vec2 tangent(const CubicBezier& curve, double t, Vec2 lastHeading) {
    const Vec2 velocity = curve.velocity(t);
    if (const double speed = length(velocity); speed > kStandstill) return velocity / speed;

    // Just before a standstill, the velocity opposes the acceleration; if that vanishes too, it follows the jerk.
    const Vec2 jerk = curve.acceleration(1) - curve.acceleration(0);
    for (const Vec2 direction : {curve.acceleration(t) * (t > 0 ? -1 : 1), jerk}) {
        if (const double size = length(direction); size > kStandstill) return direction / size;
    }
    return lastHeading;
}

Vec2 normal(const CubicBezier& curve, double t) {
    return rightOf(tangent(curve, t));
}

Bounds bounds(const CubicBezier& curve) {
    Bounds box{curve.start, curve.start};
    box.include(curve.end);
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const Cubic<double> coordinate{curve.start.*axis, curve.startHandle.*axis, curve.endHandle.*axis,
                                       curve.end.*axis};
        for (const double t : turningPoints(coordinate)) {
            if (t > 0 && t < 1) box.include(curve.point(t));
        }
    }
    return box;
}

double chordLength(const CubicBezier& curve, int chords) {
    assert(chords > 0);
    double sum = 0;
    Vec2 previous = curve.start;
    for (int i = 1; i <= chords; ++i) {
        const Vec2 next = curve.point(static_cast<double>(i) / chords);
        sum += length(next - previous);
        previous = next;
    }
    return sum;
}

}  // namespace hairpin::road
