#include "game/ui/star.hpp"

#include <numbers>

namespace hairpin::ui {
namespace {

void fillStar(Canvas& canvas, gfx::Point centre, float radius, gfx::Color left, gfx::Color right) {
    constexpr int kPoints = 5;
    constexpr float kStep = 2 * std::numbers::pi_v<float> / kPoints;
    for (int point = 0; point < kPoints; ++point) {
        const float angle = static_cast<float>(point) * kStep;
        const gfx::Point tip = centre + bearing(angle) * radius;
        canvas.triangle(centre, centre + bearing(angle - kStep / 2) * (0.5F * radius), tip, left);
        canvas.triangle(centre, tip, centre + bearing(angle + kStep / 2) * (0.5F * radius), right);
    }
}

}  // namespace

void drawStar(Canvas& canvas, gfx::Point centre, float radius, bool won) {
    const gfx::Color rim = won ? kInk : gfx::rgb(0x7a83ad);
    fillStar(canvas, centre, radius * 1.12F + 2, rim, rim);
    fillStar(canvas, centre, radius, won ? shaded(kAccent, 0.3F) : kInk, won ? shaded(kAccent, -0.08F) : kInk);
}

void drawPadlock(Canvas& canvas, gfx::Point centre, float size, gfx::Color color) {
    constexpr float kQuarter = std::numbers::pi_v<float> / 2;
    canvas.arc(centre - gfx::Point{0, 0.12F * size}, 0.18F * size, 0.32F * size, -kQuarter, kQuarter, color);
    canvas.rect({centre.x - 0.42F * size, centre.y - 0.12F * size, 0.84F * size, 0.6F * size}, color);
    canvas.disc(centre + gfx::Point{0, 0.16F * size}, 0.1F * size, kInk);
}

}  // namespace hairpin::ui
