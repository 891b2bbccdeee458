#include "game/editor/plan/plan_camera.hpp"

#include <cmath>

namespace hairpin::editor {
namespace {

constexpr double kLeastZoom = 2e-4;
constexpr double kMostZoom = 80;
constexpr double kFitShare = 0.8;
constexpr double kLeastFitMetres = 50;
constexpr double kLeastGridPixels = 16;

}  // namespace

gfx::Point PlanCamera::toPixels(road::Vec2 position) const {
    const road::Vec2 away = (position - centre_) * zoom_;
    return area.centre() + gfx::Point{static_cast<float>(away.x), static_cast<float>(-away.y)};
}

road::Vec2 PlanCamera::toMetres(gfx::Point pixel) const {
    const gfx::Point away = pixel - area.centre();
    return centre_ + road::Vec2{away.x, -away.y} / zoom_;
}

bool PlanCamera::sees(gfx::Point pixel, float margin) const {
    return pixel.x > area.left - margin && pixel.x < area.right() + margin && pixel.y > area.top - margin &&
           pixel.y < area.bottom() + margin;
}

void PlanCamera::lookAt(road::Vec2 position) {
    centre_ = position;
    fitted_ = false;
}

void PlanCamera::pan(gfx::Point pixels) {
    lookAt(toMetres(area.centre() - pixels));
}

void PlanCamera::zoomAt(gfx::Point pixel, double factor) {
    const road::Vec2 held = toMetres(pixel);
    zoom_ = std::clamp(zoom_ * factor, kLeastZoom, kMostZoom);
    lookAt(centre_ + held - toMetres(pixel));
}

void PlanCamera::fit(road::Bounds bounds) {
    const road::Vec2 size = bounds.max - bounds.min;
    centre_ = lerp(bounds.min, bounds.max, 0.5);
    fitted_ = true;
    const double filling =
        std::min(area.width / std::max(size.x, kLeastFitMetres), area.height / std::max(size.y, kLeastFitMetres));
    zoom_ = std::clamp(filling * kFitShare, kLeastZoom, kMostZoom);
}

double PlanCamera::gridStep() const {
    const double least = kLeastGridPixels / zoom_;
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (decade * multiple >= least) return decade * multiple;
    }
    return decade * 10;
}

road::Vec2 PlanCamera::snapped(road::Vec2 position) const {
    const double step = gridStep();
    return road::Vec2{std::round(position.x / step), std::round(position.y / step)} * step;
}

}  // namespace hairpin::editor
