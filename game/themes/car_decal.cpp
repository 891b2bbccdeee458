#include "game/themes/car_decal.hpp"

#include <algorithm>
#include <numbers>

#include "road/math/scalar.hpp"

namespace hairpin::themes {
namespace {

constexpr float kDecalSlack = 1e-4F;
/// A panel more nearly edge-on than this would smear the decal.
constexpr float kLeastDecalFacing = 0.3F;
constexpr std::array<Vec3, 4> kTowardsViewer{{{0, 0, -1}, {0, 0, 1}, {1, 0, 0}, {0, 1, 0}}};

Vec3 outlineCentre(const std::vector<Vec3>& outline) {
    Vec3 sum;
    for (const Vec3 point : outline) sum = sum + point;
    return sum * (1 / static_cast<float>(outline.size()));
}

/// The plane along `axis` through one edge, facing inwards.
Plane outlineWall(const std::vector<Vec3>& outline, std::size_t edge, Vec3 axis) {
    Vec3 normal = unit(cross(outline[(edge + 1) % outline.size()] - outline[edge], axis));
    if (dot(normal, outlineCentre(outline) - outline[edge]) < 0) normal = normal * -1;
    return {normal, dot(normal, outline[edge])};
}

CarPolygon coveredPiece(const CarDecal& decal, CarPolygon piece) {
    const Vec3 axis = kTowardsViewer[static_cast<std::size_t>(decal.from)];
    if (dot(piece.plane.normal, axis) < kLeastDecalFacing) return {};
    for (std::size_t edge = 0; edge < decal.outline.size() && !piece.corners.empty(); ++edge) {
        piece = frontPiece(piece, outlineWall(decal.outline, edge, axis), kDecalSlack);
    }
    const Vec3 inwards{axis.x, axis.y, std::abs(axis.z)};
    piece = frontPiece(piece, {inwards, decal.depth[0]}, kDecalSlack);
    piece = frontPiece(piece, {inwards * -1, -decal.depth[1]}, kDecalSlack);
    const auto rise = [up = seenFrom(decal.from, 0, 1)](Vec3 point) { return dot(point, up); };
    const auto [low, high] = std::ranges::minmax(decal.outline, {}, rise);
    for (CarCorner& corner : piece.corners) {
        corner.tone +=
            road::mix(decal.tone[0], decal.tone[1], road::ramp(rise(corner.position), rise(low), rise(high)));
    }
    piece.material = decal.material;
    return piece;
}

}  // namespace

Vec3 seenFrom(CarView view, float u, float v) {
    if (view == CarView::Side) return {0, v, u};
    return view == CarView::Top ? Vec3{u, 0, v} : Vec3{u, v, 0};
}

std::vector<Vec3> discOutline(CarView view, Vec3 centre, float radius, int sides) {
    std::vector<Vec3> outline;
    for (int i = 0; i < sides; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(sides);
        outline.push_back(centre + seenFrom(view, std::cos(angle), std::sin(angle)) * radius);
    }
    return outline;
}

bool isConvexOutline(const std::vector<Vec3>& outline) {
    if (outline.size() < 3) return false;
    const Vec3 centre = outlineCentre(outline);
    const Vec3 axis = cross(outline[0] - centre, outline[1] - centre);
    for (std::size_t edge = 0; edge < outline.size(); ++edge) {
        const Plane wall = outlineWall(outline, edge, unit(axis));
        const auto outside = [wall](Vec3 point) { return wall.distanceTo(point) < -kDecalSlack; };
        if (wall.distanceTo(centre) < kDecalSlack || std::ranges::any_of(outline, outside)) return false;
    }
    return true;
}

std::vector<CarPolygon> projectDecal(const CarDecal& decal, const CarPolygon& panel) {
    std::vector<CarPolygon> pieces;
    if (CarPolygon right = coveredPiece(decal, panel); !right.corners.empty()) pieces.push_back(std::move(right));
    if (!decal.mirrors) return pieces;
    if (CarPolygon left = coveredPiece(decal, mirrored(panel)); !left.corners.empty()) {
        pieces.push_back(mirrored(std::move(left)));
    }
    return pieces;
}

}  // namespace hairpin::themes
