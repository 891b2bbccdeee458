#include "game/draw/draw_list.hpp"

#include <cmath>
#include <numbers>

namespace hairpin::draw {
namespace {

void fillQuad(std::span<Vertex> out, Vertex a, Vertex b, Vertex c, Vertex d) {
    out[0] = a;
    out[1] = b;
    out[2] = c;
    out[3] = a;
    out[4] = c;
    out[5] = d;
}

}  // namespace

void DrawList::reset(float width, float height) {
    used_ = 0;
    batches_.clear();
    bounds_ = clip_ = {0, 0, width, height};
}

std::span<Vertex> DrawList::append(std::size_t count, const TextureHandle& texture) {
    if (used_ + count > vertices_.size()) vertices_.resize(2 * (used_ + count));
    if (batches_.empty() || batches_.back().texture != texture || batches_.back().clip != clip_) {
        batches_.push_back({used_, 0, texture, clip_});
    }
    batches_.back().count += count;
    used_ += count;
    return {vertices_.data() + used_ - count, count};
}

void DrawList::triangle(Point a, Point b, Point c, Color color) {
    const std::span<Vertex> out = append(3);
    out[0] = {a, color};
    out[1] = {b, color};
    out[2] = {c, color};
}

void DrawList::quad(Point a, Point b, Point c, Point d, Color ab, Color cd) {
    fillQuad(append(6), {a, ab}, {b, ab}, {c, cd}, {d, cd});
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
    const std::span<Vertex> out = append(3 * static_cast<std::size_t>(sides));
    Point spoke{1, 0};
    for (std::size_t i = 0; i < out.size(); i += 3) {
        out[i] = {centre, middle};
        out[i + 1] = {centre + Point{spoke.x * radii.x, spoke.y * radii.y}, rim};
        out[(i + out.size() - 1) % out.size()] = out[i + 1];
        spoke = {spoke.x * turn.x - spoke.y * turn.y, spoke.x * turn.y + spoke.y * turn.x};
    }
}

void DrawList::line(Point from, Point to, float thickness, Color color) {
    const Point along = to - from;
    const float length = std::sqrt(along.x * along.x + along.y * along.y);
    if (length == 0) return;
    const Point across = Point{-along.y, along.x} * (thickness / 2 / length);
    quad(from + across, to + across, to - across, from - across, color);
}

void DrawList::picture(const TextureHandle& texture, Rect area, Rect texels, Color tint) {
    fillQuad(append(6, texture), {{area.left, area.top}, tint, {texels.left, texels.top}},
             {{area.right(), area.top}, tint, {texels.right(), texels.top}},
             {{area.right(), area.bottom()}, tint, {texels.right(), texels.bottom()}},
             {{area.left, area.bottom()}, tint, {texels.left, texels.bottom()}});
}

}  // namespace hairpin::draw
