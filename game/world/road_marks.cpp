#include "game/world/road_marks.hpp"

#include <algorithm>
#include <cmath>

namespace hairpin::world {
namespace {

bool beforeCamera(const Shot& shot, double distance) {
    return shot.view.camera().depthOf(distance) > road::RoadView::kNearPlane;
}

gfx::Point onSurface(const Shot& shot, const road::Projected& at, double offset) {
    return pointAt(at, offset, shot.land().surfaceAt(at.distance, offset));
}

}  // namespace

void paintPatch(const Shot& shot, road::Vec2 from, road::Vec2 to, double halfWidth, gfx::Color color) {
    if (!beforeCamera(shot, from.x) || !beforeCamera(shot, to.x)) return;
    const road::Projected a = shot.view.project(from.x);
    const road::Projected b = shot.view.project(to.x);
    shot.list.quad(onSurface(shot, a, from.y - halfWidth), onSurface(shot, a, from.y + halfWidth),
                   onSurface(shot, b, to.y + halfWidth), onSurface(shot, b, to.y - halfWidth),
                   faded(shot.air().hazed(color, a.depth), shot.presence(a.depth)));
}

void paintTimingLine(const Shot& shot, double distance) {
    constexpr int kRows = 3;
    const double width = shot.road().widthAt(distance);
    const int squares = static_cast<int>(width);
    for (int square = 0; square < squares * kRows; ++square) {
        const int row = square / squares;
        const int column = square % squares;
        const road::Vec2 from{distance + row * kTimingLineLength / kRows, ((column + 0.5) / squares - 0.5) * width};
        const gfx::Color color = (row + column) % 2 == 0 ? shot.palette().line : shaded(shot.palette().road, -0.6F);
        paintPatch(shot, from, from + road::Vec2{kTimingLineLength / kRows, 0}, width / squares / 2, color);
    }
}

void paintBeam(const Shot& shot, const Vehicle& vehicle, double distance, std::size_t part, float strength) {
    constexpr gfx::Color kBeam{255, 240, 196, 118};
    constexpr std::array<float, kBeamReaches.size()> kBrightness{0, 0.85F, 1, 0.95F, 0.8F, 0.58F, 0.3F, 0};
    std::array<std::array<gfx::Vertex, 3>, 2> rows;
    for (const std::size_t end : {0, 1}) {
        const double reach = kBeamReaches[part + end];
        if (!beforeCamera(shot, distance + reach)) return;
        const road::Projected at = shot.view.project(distance + reach);
        const double middle = vehicle.offset + 0.35 * std::sin(vehicle.pose.yaw) * reach;
        const double spread = 2.2 + 0.3 * reach;
        rows[end] = {{{pointAt(at, middle - spread), faded(kBeam, 0)},
                      {pointAt(at, middle), faded(kBeam, kBrightness[part + end] * strength * shot.presence(at.depth))},
                      {pointAt(at, middle + spread), faded(kBeam, 0)}}};
    }
    const auto& [a, b] = rows;
    const std::array<gfx::Vertex, 12> corners{a[0], a[1], b[1], a[0], b[1], b[0], a[2], a[1], b[1], a[2], b[1], b[2]};
    std::copy(corners.begin(), corners.end(), shot.list.append(corners.size()).begin());
}

void paintReflections(const Shot& shot, const Vehicle& vehicle, double distance) {
    const double tail = distance - vehicle.model->length / 2;
    if (shot.view.camera().facing < 0 || !beforeCamera(shot, tail)) return;
    const road::Projected at = shot.view.project(tail);
    const gfx::Color glow = faded(
        gfx::rgb(0xff3838), (vehicle.look.braking ? 0.6F : 0.3F) * vehicle.look.opacity * shot.presence(at.depth));
    for (const double lamp : {-0.62, 0.62}) {
        const double middle = vehicle.offset - std::sin(vehicle.pose.yaw) * vehicle.model->length / 2 + lamp;
        shot.list.quad(pointAt(at, middle - 0.24), pointAt(at, middle + 0.24), pointAt(at, middle + 0.15, -1.3),
                       pointAt(at, middle - 0.15, -1.3), glow, faded(glow, 0));
    }
}

}  // namespace hairpin::world
