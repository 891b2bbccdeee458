#include "game/editor/plan/plan_ground.hpp"

#include "game/editor/gui/look.hpp"
#include "road/build/stretch.hpp"
#include "road/math/affine.hpp"
#include "road/track/limits.hpp"

namespace hairpin::editor {
namespace {

using gfx::Point;

constexpr double kReddestRadius = 20;
constexpr double kShortestStripPixels = 3;
constexpr float kLeastHalfWidthPixels = 1.5F;
constexpr int kLinesPerBoldLine = 5;
constexpr float kSectionBandPixels = 4;
constexpr gfx::Color kBridgeColor = gfx::rgb(0x54f0c8);

void paintUnderlay(gfx::DrawList& list, const Underlay& underlay, const PlanCamera& camera) {
    const Point texels{static_cast<float>(underlay.picture->width), static_cast<float>(underlay.picture->height)};
    const road::Affine toMap = road::Affine::translation(underlay.centre) * road::Affine::rotation(-underlay.degrees) *
                               road::Affine::scaling(underlay.width, -underlay.width * texels.y / texels.x);
    const gfx::Color tint = faded(gfx::kWhite, static_cast<float>(underlay.opacityPercent / 100));
    const std::span<gfx::Vertex> corners = list.appendPolygon(4, underlay.picture);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point share{i == 1 || i == 2 ? 1.0F : 0.0F, i >= 2 ? 1.0F : 0.0F};
        corners[i] = {
            camera.toPixels(toMap({share.x - 0.5, share.y - 0.5})), tint, {share.x * texels.x, share.y * texels.y}};
    }
}

void paintGrid(gfx::DrawList& list, const PlanCamera& camera) {
    const gfx::Rect area = camera.area;
    const double step = camera.gridStep();
    const road::Vec2 low = camera.toMetres({area.left, area.bottom()}) / step;
    const road::Vec2 high = camera.toMetres({area.right(), area.top}) / step;
    const auto colorOf = [](std::int64_t line) { return faded(kDim, line % kLinesPerBoldLine == 0 ? 0.17F : 0.07F); };
    for (std::int64_t line = std::llround(low.x); line <= std::llround(high.x); ++line) {
        const float x = camera.toPixels({static_cast<double>(line) * step, 0}).x;
        list.rect({std::floor(x), area.top, 1, area.height}, colorOf(line));
    }
    for (std::int64_t line = std::llround(low.y); line <= std::llround(high.y); ++line) {
        const float y = camera.toPixels({0, static_cast<double>(line) * step}).y;
        list.rect({area.left, std::floor(y), area.width, 1}, colorOf(line));
    }
}

/// A line across the road, in pixels.
struct Rung {
    Point middle;
    Point right;  ///< a unit vector
    float halfWidth;

    Point at(float side, float beyond) const { return middle + right * (side * (halfWidth + beyond)); }
};

Rung rungAt(const road::Road& road, int index, const PlanCamera& camera) {
    const road::Vec2 along = road.position(index + 1) - road.position(index - 1);
    const road::Vec2 right = road::rightOf(along / std::max(length(along), 1e-9));
    const auto halfWidth = static_cast<float>(road.segment(index).width / 2 * camera.pixelsPerMetre());
    return {camera.toPixels(road.position(index)),
            {static_cast<float>(right.x), static_cast<float>(-right.y)},
            std::max(halfWidth, kLeastHalfWidthPixels)};
}

/// Calls paint(from, to, segment) for each strip in view of the segments from `first` to `end`.
template <typename Paint>
void eachStrip(const road::Road& road, const PlanCamera& camera, int first, int end, Paint paint) {
    const double segmentPixels = road.segmentLength * camera.pixelsPerMetre();
    const int stride = std::max(1, static_cast<int>(kShortestStripPixels / segmentPixels));
    const auto margin = static_cast<float>(road::kMaxWidth * camera.pixelsPerMetre() + 2 * kSectionBandPixels);
    for (int index = first; index < end; index += stride) {
        if (!camera.sees(camera.toPixels(road.position(index)), margin)) continue;
        paint(rungAt(road, index, camera), rungAt(road, std::min(index + stride, end), camera), road.segment(index));
    }
}

void paintAcross(gfx::DrawList& list, const Rung& from, const Rung& to, float beyond, gfx::Color color) {
    list.quad(from.at(-1, beyond), from.at(1, beyond), to.at(1, beyond), to.at(-1, beyond), color);
}

std::optional<gfx::Color> sideColor(const road::Segment& segment, float side) {
    if (segment.structure == road::Structure::Tunnel) return gfx::rgb(0x9b6bff);
    if (segment.structure == road::Structure::Bridge) return kBridgeColor;
    switch (segment.edge(side)) {
        case road::Edge::Barrier: return kDim;
        case road::Edge::Cliff: return gfx::rgb(0xa8764a);
        case road::Edge::Water: return gfx::rgb(0x2a7fff);
        case road::Edge::Drop: return gfx::rgb(0xe8524a);
        case road::Edge::Hillside: return gfx::rgb(0x6fae4e);
        case road::Edge::Quay: return gfx::rgb(0x8fc4ff);
        default: return std::nullopt;
    }
}

void paintRoad(gfx::DrawList& list, const road::Road& road, const PlanCamera& camera, int first, int end) {
    eachStrip(road, camera, first, end, [&](const Rung& from, const Rung& to, const road::Segment& segment) {
        for (const float side : {-1.0F, 1.0F}) {
            const std::optional<gfx::Color> band = sideColor(segment, side);
            const float beyond = band ? kSectionBandPixels : 1;
            list.quad(from.middle, from.at(side, beyond), to.at(side, beyond), to.middle, band.value_or(ui::kMuted));
        }
        paintAcross(list, from, to, 0, curvatureColor(segment.curvature));
        if (segment.surface == road::Surface::Asphalt) return;
        paintAcross(list, from, to, -from.halfWidth / 2,
                    gfx::rgb(segment.surface == road::Surface::Dirt ? 0x7a4d26 : 0xc8f4ff));
    });
}

/// The upper road of each crossing again, between parapets and a gap that cuts the lower one off.
void paintOverpasses(gfx::DrawList& list, const world::Scene& scene, const PlanCamera& camera) {
    const road::Road& road = scene.road();
    for (const world::RoadCrossing& crossing : scene.land.others().crossings) {
        if (crossing.rise >= 0) continue;
        const double reach = 2 * crossing.reach + 4 * kSectionBandPixels / camera.pixelsPerMetre();
        const int first = road.indexAt(crossing.distance - reach);
        const int end = road.indexAt(crossing.distance + reach);
        for (const auto& layer :
             {std::pair(2 * kSectionBandPixels, kBackdrop), std::pair(kSectionBandPixels, kBridgeColor)}) {
            eachStrip(road, camera, first, end, [&](const Rung& from, const Rung& to, const road::Segment&) {
                paintAcross(list, from, to, layer.first, layer.second);
            });
        }
        paintRoad(list, road, camera, first, end);
    }
}

void paintAreas(gfx::DrawList& list, const road::Track& track, const road::Road& road, const PlanCamera& camera) {
    constexpr double kShownDepth = 25;
    constexpr std::array kColors{gfx::rgb(0x1d5236), gfx::rgb(0x57502a), gfx::rgb(0x17407f)};
    for (const road::Area& area : track.areas) {
        const road::Stretch stretch = road::stretchOf(area.range, road);
        const auto near = static_cast<float>(std::min(area.offset, kShownDepth) * camera.pixelsPerMetre());
        const auto far = near + static_cast<float>(kShownDepth * camera.pixelsPerMetre());
        for (const float side : {-1.0F, 1.0F}) {
            if (area.side == (side < 0 ? road::Side::Right : road::Side::Left)) continue;
            eachStrip(road, camera, road.indexAt(stretch.from), road.indexAt(stretch.to),
                      [&](const Rung& from, const Rung& to, const road::Segment&) {
                          list.quad(from.at(side, near), from.at(side, far), to.at(side, far), to.at(side, near),
                                    kColors[static_cast<std::size_t>(area.kind)]);
                      });
        }
    }
}

void paintHighlight(gfx::DrawList& list, const road::Road& road, const PlanCamera& camera, road::WaypointRange range) {
    const road::Stretch stretch = road::stretchOf(range, road);
    eachStrip(road, camera, road.indexAt(stretch.from) - 1, road.indexAt(stretch.to) + 1,
              [&](const Rung& from, const Rung& to, const road::Segment&) {
                  paintAcross(list, from, to, 3 * kSectionBandPixels, faded(ui::kCool, 0.4F));
              });
}

}  // namespace

gfx::Color curvatureColor(double curvature) {
    const auto heat = static_cast<float>(std::sqrt(std::abs(curvature) * kReddestRadius));
    return heat < 0.55F ? mix(gfx::rgb(0x4d5688), ui::kAccent, (heat - 0.15F) / 0.4F)
                        : mix(ui::kAccent, ui::kHot, (heat - 0.55F) / 0.45F);
}

void paintGround(gfx::DrawList& list, const Desk& desk) {
    list.rect(desk.camera.area, kBackdrop);
    if (desk.map) return desk.map->paint(list, desk.camera);
    if (desk.underlay.picture) paintUnderlay(list, desk.underlay, desk.camera);
    if (desk.grid) paintGrid(list, desk.camera);
    if (desk.road() == nullptr || desk.count() < 2) return;
    const road::Road& road = *desk.road();
    if (!desk.document().valid()) {
        return eachStrip(
            road, desk.camera, 0, road.count(),
            [&](const Rung& from, const Rung& to, const road::Segment&) { paintAcross(list, from, to, 0, kField); });
    }
    paintAreas(list, desk.track(), road, desk.camera);
    if (const auto range = desk.highlight ? desk.highlight : desk.marked())
        paintHighlight(list, road, desk.camera, *range);
    paintRoad(list, road, desk.camera, 0, road.count());
    if (const auto& scene = desk.scenes.scene(); scene && &scene->road() == &road)
        paintOverpasses(list, *scene, desk.camera);
}

}  // namespace hairpin::editor
