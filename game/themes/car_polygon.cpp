#include "game/themes/car_polygon.hpp"

#include <algorithm>

#include "road/math/scalar.hpp"

namespace hairpin::themes {

Vec3 areaVector(const std::vector<CarCorner>& corners) {
    Vec3 sum;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        sum = sum + cross(corners[i - 1].position - corners[0].position, corners[i].position - corners[0].position);
    }
    return sum * 0.5F;
}

CarPolygon frontPiece(const CarPolygon& polygon, Plane plane, float slack) {
    constexpr float kSmallestArea = 1e-5F;
    CarPolygon piece{{}, polygon.plane, polygon.material, polygon.part};
    for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
        const CarCorner& a = polygon.corners[i];
        const CarCorner& b = polygon.corners[(i + 1) % polygon.corners.size()];
        const float from = plane.distanceTo(a.position);
        const float to = plane.distanceTo(b.position);
        if (from >= -slack) piece.corners.push_back(a);
        if (std::min(from, to) < -slack && std::max(from, to) > slack) {
            const float t = from / (from - to);
            piece.corners.push_back(
                {lerp(a.position, b.position, t), lerp(a.normal, b.normal, t), road::mix(a.tone, b.tone, t)});
        }
    }
    if (length(areaVector(piece.corners)) < kSmallestArea) piece.corners.clear();
    return piece;
}

CarPolygon mirrored(CarPolygon polygon) {
    for (CarCorner& corner : polygon.corners) {
        corner.position = mirrored(corner.position);
        corner.normal = mirrored(corner.normal);
    }
    // The first corner stays first, so that both halves are cut into triangles alike.
    std::reverse(polygon.corners.begin() + 1, polygon.corners.end());
    polygon.plane.normal = mirrored(polygon.plane.normal);
    return polygon;
}

}  // namespace hairpin::themes
