#include "game/world/other_road_painter.hpp"

#include <algorithm>
#include <cmath>

#include "game/world/road_painter.hpp"

namespace hairpin::world {
namespace {

using gfx::Color;

constexpr double kDeckDepth = 1.5;
constexpr double kRailHeight = 1.05;
constexpr double kShoulder = 1.18;  ///< of the half width, to the rail
constexpr double kDetailVisibleTo = 260;

/// Paints what runs along a piece. `across` goes from -1 at its left edge to 1 at its right.
class PieceBrush {
public:
    PieceBrush(const Shot& shot, const RoadPiece& piece, double lap)
        : shot_(shot),
          piece_(piece),
          lap_(lap),
          depth_(std::max(shot.view.camera().depthOf(piece.distance() + lap), 0.0)),
          haze_(shot.air().hazeAt(depth_, static_cast<float>(piece.ends[0].offset),
                                  static_cast<float>(piece.ends[0].rise))),
          opacity_(presenceOf(shot, piece, lap)),
          rises_{riseSeen(shot, piece, lap, 0), riseSeen(shot, piece, lap, 1)} {}

    double depth() const { return depth_; }

    gfx::Point at(std::size_t end, double across, double up) const {
        const road::Camera& camera = shot_.view.camera();
        const RoadNode& node = piece_.ends[end];
        const double depth =
            std::max(camera.depthOf(node.distance + lap_ + node.toEdge.x * across), road::RoadView::kNearPlane / 2);
        road::Projected cut = shot_.view.project(camera.distance() + camera.facing * std::min(depth, camera.reach));
        // A road that passes over keeps its own level.
        if (piece_.kind == PieceKind::Overpass) cut.bank = 0;
        return pointAt(cut, node.offset + node.toEdge.y * across, rises_[end] + up);
    }
    void flat(double from, double to, double up, Color color) const {
        quad(at(0, from, up), at(0, to, up), at(1, to, up), at(1, from, up), color);
    }
    void upright(double across, double from, double to, Color color) const {
        quad(at(0, across, from), at(0, across, to), at(1, across, to), at(1, across, from), color);
    }
    void quad(gfx::Point a, gfx::Point b, gfx::Point c, gfx::Point d, Color color) const {
        shot_.list.quad(a, b, c, d, faded(veiled(color, shot_.air().sky.haze, haze_), opacity_));
    }

    bool seenFromAbove() const {
        const RoadNode& node = piece_.ends[0];
        const double toward = facesCamera(1) ? 1 : -1;
        return piece_.kind != PieceKind::Overpass && (node.rise < 2 || at(0, toward, 0).y > at(1, -toward, 0).y);
    }
    /// Whether the edge on that side is the one nearer the camera.
    bool facesCamera(double across) const {
        const RoadNode& node = piece_.ends[0];
        const double aside =
            shot_.view.curves().shiftAt(node.distance + lap_) + node.offset - shot_.view.camera().offset;
        const road::Vec2 away{shot_.view.camera().facing * depth_,
                              aside - shot_.view.curves().rateAt(node.distance + lap_) * depth_};
        return across * dot(node.toEdge, away) < 0;
    }

private:
    const Shot& shot_;
    const RoadPiece& piece_;
    double lap_;
    double depth_;
    float haze_;
    float opacity_;
    std::array<double, 2> rises_;
};

Color stoneOf(const themes::Palette& palette) {
    return mix(palette.barrier, palette.cliff, 0.55F);
}

void paintTop(const Shot& shot, const RoadPiece& piece, const PieceBrush& brush, bool odd) {
    const themes::Palette& palette = shot.palette();
    const road::Surface surface = shot.road().segmentAt(piece.ends[0].other).surface;
    const bool meets = piece.kind == PieceKind::Junction && std::abs(piece.ends[0].offset + piece.ends[1].offset) <
                                                                shot.road().widthAt(piece.distance()) + 8;
    if (!meets && surface != road::Surface::Dirt)
        brush.flat(-kShoulder, kShoulder, 0, odd ? palette.kerb : palette.kerbStripe);
    brush.flat(-1, 1, 0, shaded(surfaceColor(palette, surface), -0.01F));
    if (!meets && odd && surface == road::Surface::Asphalt && brush.depth() < kDetailVisibleTo)
        brush.flat(-0.03, 0.03, 0, palette.line);
}

void paintRail(const Shot& shot, const PieceBrush& brush, double side, bool odd) {
    const themes::Palette& palette = shot.palette();
    brush.upright(side * kShoulder, 0, 0.55 * kRailHeight, sunlit(stoneOf(palette), -0.12F));
    brush.upright(side * kShoulder, 0.55 * kRailHeight, kRailHeight, odd ? palette.kerb : palette.kerbStripe);
}

/// 0 to 1. Where a turn runs into the driven road, its inner edge is in the middle of the asphalt.
double partedAt(const RoadPiece& piece, std::size_t end) {
    const RoadNode& node = piece.ends[end];
    return piece.kind == PieceKind::Turn ? road::ramp(std::abs(node.offset / node.toEdge.y), 2.1, 3.6) : 1;
}

void paintRetainingWall(const Shot& shot, const RoadPiece& piece, const PieceBrush& brush, double side, int number) {
    constexpr int kCourses = 4;
    const Color stone = stoneOf(shot.palette());
    const auto at = [&](std::size_t end, double down, double out = 0) {
        return brush.at(end, side * (kShoulder + out), -(piece.ends[end].wall + 0.5) * down * partedAt(piece, end));
    };
    for (int course = 0; course < kCourses; ++course) {
        const double top = static_cast<double>(course) / kCourses;
        const double bottom = top + 1.0 / kCourses;
        brush.quad(at(0, top), at(1, top), at(1, bottom), at(0, bottom),
                   sunlit(stone, 0.16F * noise(number, course) - 0.2F));
    }
    brush.quad(at(0, 0), at(1, 0), at(1, 0.1), at(0, 0.1), sunlit(stone, -0.45F));
    // A wall is seen nearly edge on, so its buttresses are what gives it a shape.
    const bool longEnough = std::abs(piece.ends[1].distance - piece.ends[0].distance) > 4 || number % 2 == 0;
    if (piece.ends[0].wall < 2 || !longEnough || brush.depth() > kDetailVisibleTo) return;
    const std::size_t end =
        (piece.ends[0].distance < piece.ends[1].distance) == (shot.view.camera().facing > 0) ? 0 : 1;
    brush.quad(at(end, 0.1), at(end, 0.2, 0.08), at(end, 1, 0.3), at(end, 1), sunlit(stone, -0.42F));
}

void paintOverpass(const Shot& shot, const RoadPiece& piece, const PieceBrush& brush, double side, int number) {
    const Color concrete = mix(shot.palette().barrier, shot.palette().cliff, 0.35F);
    const RoadNode& node = piece.ends[0];
    brush.flat(-kShoulder, kShoulder, -kDeckDepth, sunlit(concrete, number % 2 == 0 ? -0.52F : -0.58F));
    const double clear = shot.road().widthAt(node.distance) / 2 + road::kRunOff + std::abs(node.toEdge.y) + 1;
    if (number % 2 == 0 && std::abs(node.offset) > clear) {
        const auto pier = [&](double across, float along, double up) {
            return brush.at(0, across, up) + (brush.at(1, across, up) - brush.at(0, across, up)) * along;
        };
        const auto face = [&](double across, float along, double otherAcross, float otherAlong, float light) {
            brush.quad(pier(across, along, -kDeckDepth), pier(otherAcross, otherAlong, -kDeckDepth),
                       pier(otherAcross, otherAlong, -node.wall), pier(across, along, -node.wall),
                       sunlit(concrete, light));
        };
        for (const float along : {0.0F, 0.28F}) face(-0.8, along, 0.8, along, -0.4F);
        face(0.8 * side, 0, 0.8 * side, 0.28F, -0.16F);
    }
    brush.upright(side * kShoulder, -kDeckDepth, 0, sunlit(concrete, -0.12F));
}

}  // namespace

float presenceOf(const Shot& shot, const RoadPiece& piece, double lap) {
    const road::Camera& camera = shot.view.camera();
    const double depth = camera.depthOf(piece.distance() + lap);
    const double apex = camera.depthOf(piece.apex + lap);
    const float closed = piece.kind == PieceKind::Turn && depth < apex ? foldAt(apex) : 0;
    // A leg beside a part of the road that has itself turned away is nowhere near where it would be drawn.
    const float sunk = shot.landView.cut(shot.indexOf(shot.view.sliceAt(piece.distance() + lap))).reshaping.sunk;
    const float shown = piece.kind == PieceKind::Turn ? 1 : road::ramp(sunk, 0.3F, 0.05F);
    return (piece.ends[0].presence + piece.ends[1].presence) / 2 * std::max(piece.apart, closed) *
           shot.presence(depth) * shown *
           static_cast<float>(road::ramp(depth, 0.8 * camera.reach, 0.62 * camera.reach));
}

double riseSeen(const Shot& shot, const RoadPiece& piece, double lap, std::size_t end) {
    const RoadNode& node = piece.ends[end];
    if (piece.kind != PieceKind::Leg) return node.rise;
    const road::Slice& slice = shot.view.sliceAt(node.distance + lap);
    return node.wall + shot.landView.heightSeen(shot.indexOf(slice), shot.view.camera().depthOf(node.distance + lap),
                                                static_cast<float>(std::abs(node.offset) - slice.far.halfWidth),
                                                static_cast<float>(node.rise - node.wall));
}

void paintRoadPiece(const Shot& shot, const RoadPiece& piece, double lap) {
    const PieceBrush brush(shot, piece, lap);
    const auto number = static_cast<int>(
        std::floor(shot.road().wrap(piece.ends[0].other) / (Stations::kSegments * shot.road().segmentLength)));
    const bool odd = number % 2 != 0;
    const double near = brush.facesCamera(1) ? 1 : -1;
    const bool railed = piece.kind != PieceKind::Junction && piece.kind != PieceKind::Underpass;
    const bool merged = partedAt(piece, 0) == 0 && partedAt(piece, 1) == 0;
    if (railed && piece.kind != PieceKind::Overpass) paintRail(shot, brush, -near, odd);
    if (brush.seenFromAbove()) paintTop(shot, piece, brush, odd);
    if (piece.kind == PieceKind::Overpass) {
        paintOverpass(shot, piece, brush, near, number);
    } else if (railed && !merged) {
        paintRetainingWall(shot, piece, brush, near, number);
    }
    if (railed && partedAt(piece, 0) > 0.3 && piece.ends[0].rise > -1) paintRail(shot, brush, near, odd);
}

}  // namespace hairpin::world
