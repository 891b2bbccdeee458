#include <fmt/format.h>

#include "game/editor/plan/plan_marks.hpp"
#include "game/editor/plan/plan_pen.hpp"

namespace hairpin::editor {
namespace {

constexpr gfx::Color kRingColor = gfx::rgb(0xff7ae0);

void drawChain(const PlanPen& pen, std::span<const road::Vec2> points, gfx::Color color) {
    for (std::size_t index = 1; index < points.size(); ++index) pen.line(points[index - 1], points[index], color);
    for (const road::Vec2 point : points) pen.dot(point, 0.17F, color);
}

void drawLerps(const PlanPen& pen, const model::Mover& dot) {
    drawChain(pen, std::array{dot.piece.start, dot.piece.startHandle, dot.piece.endHandle, dot.piece.end}, ui::kMuted);
    drawChain(pen, dot.lerps.first, kCaution);
    drawChain(pen, dot.lerps.second, ui::kCool);
}

void drawReadout(const Desk& desk, const model::Mover& dot, const model::Mover& ring) {
    ImVec2 at{desk.camera.area.left + em(0.5F), desk.camera.area.top + em(0.5F)};
    const auto row = [&](const std::string& words, gfx::Color color) { at.y += plate(at, words, color).y; };
    row(fmt::format("Length {:.1f} m     Space {}", desk.motion.length(), desk.motion.paused() ? "resumes" : "pauses"),
        gfx::kWhite);
    row(fmt::format("Dot, by arc length:  u {:.2f}   {:.0f} m/s", dot.u, dot.speed), ui::kAccent);
    row(fmt::format("Ring, by steady u:  u {:.2f}   {:.0f} m/s", ring.u, ring.speed), kRingColor);
}

}  // namespace

void drawMotion(const Desk& desk) {
    if (!desk.showMotion || !desk.motion.visible()) return;
    const PlanPen pen(desk.camera);
    const model::Mover dot = desk.motion.dot();
    const model::Mover ring = desk.motion.ring();
    if (!desk.hasBends() && desk.track().spline == road::SplineKind::Bezier) drawLerps(pen, dot);
    pen.ring(ring.position, 0.75F, kRingColor);
    pen.arrow(dot.position, dot.tangent, 3.4F, ui::kGood);
    pen.arrow(dot.position, road::rightOf(dot.tangent), 2.4F, ui::kHot);
    pen.dot(dot.position, 0.45F, ui::kAccent);
    drawReadout(desk, dot, ring);
}

}  // namespace hairpin::editor
