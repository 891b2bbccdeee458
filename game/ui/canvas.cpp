#include "game/ui/canvas.hpp"

#include <array>
#include <cmath>

namespace hairpin::ui {
namespace {

using gfx::Color;
using gfx::Point;

constexpr float kLean = 0.2F;

Point unitNormal(Point from, Point to) {
    const Point along = to - from;
    const float length = std::sqrt(along.x * along.x + along.y * along.y);
    return length > 0 ? Point{-along.y, along.x} * (1 / length) : Point{};
}

/// Joins two cuts across a band, each a middle and a unit normal, fading out over one pixel on both sides.
void softBand(gfx::DrawList& list, Point a, Point normalA, Point b, Point normalB, float halfWidth, Color color) {
    const float solid = std::max(0.0F, halfWidth - 0.5F);
    constexpr std::array<std::uint16_t, 18> kThreeStrips{0, 1, 3, 0, 3, 2, 2, 3, 5, 2, 5, 4, 4, 5, 7, 4, 7, 6};
    gfx::Vertex* out = list.appendMesh(8, kThreeStrips).data();
    const Color clear = faded(color, 0);
    for (const auto& [across, shade] :
         {std::pair{-solid - 1, clear}, {-solid, color}, {solid, color}, {solid + 1, clear}}) {
        *out++ = {a + normalA * across, shade};
        *out++ = {b + normalB * across, shade};
    }
}

}  // namespace

Point bearing(float angle) {
    return {std::sin(angle), -std::cos(angle)};
}

Canvas::Canvas(gfx::DrawList& list, gfx::TextPainter& text, gfx::Rect area, float magnify)
    : list_(list), text_(text), area_(area), scale_(magnify * std::min(area.height / 720, area.width / 960)) {
    list.setClip(area);
}

gfx::TextStyle Canvas::inPixels(gfx::TextStyle style) const {
    style.size *= scale_;
    style.maxWidth *= scale_;
    return style;
}

float Canvas::text(std::string_view words, Point baseline, gfx::TextStyle style) {
    return text_.text(words, toPixels(baseline), inPixels(style)) / scale_;
}

float Canvas::paragraph(std::string_view words, Point baseline, gfx::TextStyle style) {
    return text_.paragraph(words, toPixels(baseline), inPixels(style)) / scale_;
}

float Canvas::textWidth(std::string_view words, gfx::TextStyle style) {
    return text_.width(words, inPixels(style)) / scale_;
}

float Canvas::paragraphHeight(std::string_view words, gfx::TextStyle style) {
    return text_.paragraphHeight(words, inPixels(style)) / scale_;
}

void Canvas::rect(gfx::Rect area, Color top, Color bottom) {
    list_.rect(areaInPixels(area), top, bottom);
}

void Canvas::slab(gfx::Rect area, Color left, Color right) {
    const float lean = kLean * area.height / 2;
    const std::array<Point, 4> corners{
        toPixels({area.left - lean, area.bottom()}), toPixels({area.left + lean, area.top}),
        toPixels({area.right() + lean, area.top}), toPixels({area.right() - lean, area.bottom()})};
    list_.quad(corners[0], corners[1], corners[2], corners[3], left, right);
    const Point soft{1.2F, 0};
    list_.quad(corners[0], corners[1], corners[1] - soft, corners[0] - soft, left, faded(left, 0));
    list_.quad(corners[2], corners[3], corners[3] + soft, corners[2] + soft, right, faded(right, 0));
}

void Canvas::triangle(Point a, Point b, Point c, Color color) {
    list_.triangle(toPixels(a), toPixels(b), toPixels(c), color);
}

void Canvas::disc(Point centre, float radius, Color color) {
    arc(centre, 0, radius, 0, 6.2831853F, color);
}

void Canvas::arc(Point centre, float inner, float outer, float from, float to, Color color) {
    const int steps = 1 + static_cast<int>(std::abs(to - from) * 0.75F * std::sqrt(outer * scale_));
    const Point middle = toPixels(centre);
    Point before = bearing(from);
    const Point turn = bearing((to - from) / static_cast<float>(steps));
    for (int step = 1; step <= steps; ++step) {
        const Point next{-before.x * turn.y - before.y * turn.x, before.x * turn.x - before.y * turn.y};
        if (inner > 0) {
            const float radius = (inner + outer) / 2 * scale_;
            softBand(list_, middle + before * radius, before, middle + next * radius, next,
                     (outer - inner) / 2 * scale_, color);
        } else {
            const float solid = outer * scale_ - 0.5F;
            list_.triangle(middle, middle + before * solid, middle + next * solid, color);
            list_.quad(middle + before * solid, middle + next * solid, middle + next * (solid + 1),
                       middle + before * (solid + 1), color, faded(color, 0));
        }
        before = next;
    }
}

void Canvas::stroke(std::span<const Point> points, float thickness, Color color) {
    const auto normalAt = [&](std::size_t i) {
        const Point in = unitNormal(points[i > 0 ? i - 1 : 0], points[i]);
        const Point out = unitNormal(points[i], points[std::min(i + 1, points.size() - 1)]);
        const Point sum = in + out;
        return unitNormal({}, {sum.y, -sum.x});
    };
    if (points.size() < 2) return;
    Point normal = normalAt(0);
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point next = normalAt(i);
        softBand(list_, toPixels(points[i - 1]), normal, toPixels(points[i]), next, thickness * scale_ / 2, color);
        normal = next;
    }
}

}  // namespace hairpin::ui
