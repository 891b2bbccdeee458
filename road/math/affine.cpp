#include "road/math/affine.hpp"

#include <numbers>

#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

Vec2 unitVectorAt(double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {cosine(radians), sine(radians)};
}

}  // namespace

Affine Affine::rotation(double degrees) {
    const Vec2 axis = unitVectorAt(degrees);
    return {axis, {-axis.y, axis.x}, {}};
}

Affine Affine::skew(double xDegrees, double yDegrees) {
    const Vec2 alongX = unitVectorAt(xDegrees);
    const Vec2 alongY = unitVectorAt(yDegrees);
    return {{1, alongY.y / alongY.x}, {alongX.y / alongX.x, 1}, {}};
}

Affine Affine::inverse() const {
    const double determinant = cross(x, y);
    if (std::abs(determinant) < 1e-18) return scaling(0, 0);
    const Affine linear{Vec2{y.y, -x.y} / determinant, Vec2{-y.x, x.x} / determinant, {}};
    return linear * translation(shift * -1);
}

}  // namespace hairpin::road
