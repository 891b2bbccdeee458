#include "game/gfx/draw_list.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace hairpin::gfx {
namespace {

void fillQuad(std::span<Vertex> out, Vertex a, Vertex b, Vertex c, Vertex d) {
    out[0] = a;
    out[1] = b;
    out[2] = c;
    out[3] = d;
}

}  // namespace

void DrawList::reset(float width, float height) {
    vertices_.count = indices_.count = 0;
    batches_.clear();
    bounds_ = clip_ = {0, 0, width, height};
}

inline std::span<std::uint32_t> DrawList::appendIndices(std::size_t count, const TextureHandle& texture) {
    if (batches_.empty() || batches_.back().texture != texture || batches_.back().clip != clip_) [[unlikely]] {
        batches_.push_back({indices_.count, 0, texture, clip_});
    }
    batches_.back().count += count;
    return indices_.take(count);
}

std::span<Vertex> DrawList::append(std::size_t count, const TextureHandle& texture) {
    const std::span<std::uint32_t> out = appendIndices(count, texture);
    std::iota(out.begin(), out.end(), nextVertex());
    return vertices_.take(count);
}

std::span<Vertex> DrawList::appendPolygon(std::size_t corners, const TextureHandle& texture) {
    std::uint32_t* out = appendIndices(3 * (corners - 2), texture).data();
    const std::uint32_t hub = nextVertex();
    for (std::uint32_t spoke = hub + 2; spoke < hub + corners; ++spoke, out += 3) {
        out[0] = hub;
        out[1] = spoke - 1;
        out[2] = spoke;
    }
    return vertices_.take(corners);
}

std::span<Vertex> DrawList::appendMesh(std::size_t count, std::span<const std::uint16_t> indices) {
    std::transform(indices.begin(), indices.end(), appendIndices(indices.size(), nullptr).begin(),
                   [first = nextVertex()](std::uint16_t index) { return first + index; });
    return vertices_.take(count);
}

void DrawList::triangle(Point a, Point b, Point c, Color color) {
    const std::span<Vertex> out = append(3);
    out[0] = {a, color};
    out[1] = {b, color};
    out[2] = {c, color};
}

void DrawList::quad(Point a, Point b, Point c, Point d, Color ab, Color cd) {
    fillQuad(appendPolygon(4), {a, ab}, {b, ab}, {c, cd}, {d, cd});
}

void DrawList::rect(Rect area, Color top, Color bottom) {
    quad({area.left, area.top}, {area.right(), area.top}, {area.right(), area.bottom()}, {area.left, area.bottom()},
         top, bottom);
}

void DrawList::ellipse(Point centre, Point radii, Color middle, Color rim) {
    // This many sides keep the rim within half a pixel of the true curve.
    const int sides = std::clamp(static_cast<int>(3.2F * std::sqrt(radii.x + radii.y)), 4, 64);
    const float step = 2 * std::numbers::pi_v<float> / static_cast<float>(sides);
    const Point turn{std::cos(step), std::sin(step)};
    const std::span<Vertex> out = appendPolygon(static_cast<std::size_t>(sides) + 2);
    out.front() = {centre, middle};
    Point spoke{1, 0};
    for (Vertex& corner : out.subspan(1, sides)) {
        corner = {centre + Point{spoke.x * radii.x, spoke.y * radii.y}, rim};
        spoke = {spoke.x * turn.x - spoke.y * turn.y, spoke.x * turn.y + spoke.y * turn.x};
    }
    out.back() = out[1];
}

void DrawList::line(Point from, Point to, float thickness, Color color) {
    const Point along = to - from;
    const float length = std::sqrt(along.x * along.x + along.y * along.y);
    if (length == 0) return;
    const Point across = Point{-along.y, along.x} * (thickness / 2 / length);
    quad(from + across, to + across, to - across, from - across, color);
}

void DrawList::picture(const TextureHandle& texture, Rect area, Rect texels, Color tint) {
    fillQuad(appendPolygon(4, texture), {{area.left, area.top}, tint, {texels.left, texels.top}},
             {{area.right(), area.top}, tint, {texels.right(), texels.top}},
             {{area.right(), area.bottom()}, tint, {texels.right(), texels.bottom()}},
             {{area.left, area.bottom()}, tint, {texels.left, texels.bottom()}});
}

void DrawList::shear(std::size_t first, float pivot, float slope) {
    for (std::size_t i = first; i < vertices_.count; ++i) {
        Point& position = vertices_.items[i].position;
        position.y += slope * (position.x - pivot);
    }
}

}  // namespace hairpin::gfx
