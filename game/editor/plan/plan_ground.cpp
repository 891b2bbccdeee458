#include "game/editor/plan/plan_ground.hpp"

#include "game/editor/gui/look.hpp"
#include "road/build/stretch.hpp"
#include "road/track/limits.hpp"

namespace hairpin::editor {
namespace {

using gfx::Point;

constexpr double kReddestRadius = 20;
constexpr double kShortestStripPixels = 3;
constexpr float kLeastHalfWidthPixels = 1.5F;
constexpr int kLinesPerBoldLine = 5;
constexpr float kSectionBandPixels = 4;

void paintUnderlay(gfx::DrawList& list, const Underlay& underlay, const PlanCamera& camera) {
    const Point texels{static_cast<float>(underlay.picture->width), static_cast<float>(underlay.picture->height)};
    const auto pixelsPerTexel = static_cast<float>(underlay.width * camera.pixelsPerMetre() / texels.x);
    const Point size = texels * pixelsPerTexel;
    const Point corner = camera.toPixels(underlay.centre) - size * 0.5F;
    list.picture(underlay.picture, {corner.x, corner.y, size.x, size.y}, {0, 0, texels.x, texels.y},
                 faded(gfx::kWhite, static_cast<float>(underlay.opacityPercent / 100)));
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
    if (segment.structure == road::Structure::Bridge) return gfx::rgb(0x54f0c8);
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

void paintRoad(gfx::DrawList& list, const road::Road& road, const PlanCamera& camera, bool current) {
    eachStrip(road, camera, 0, road.count(), [&](const Rung& from, const Rung& to, const road::Segment& segment) {
        if (!current) return paintAcross(list, from, to, 0, kField);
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
    if (desk.underlay.picture) paintUnderlay(list, desk.underlay, desk.camera);
    if (desk.grid) paintGrid(list, desk.camera);
    if (desk.road() == nullptr) return;
    if (desk.highlight && desk.document().valid()) paintHighlight(list, *desk.road(), desk.camera, *desk.highlight);
    paintRoad(list, *desk.road(), desk.camera, desk.document().valid());
}

}  // namespace hairpin::editor
