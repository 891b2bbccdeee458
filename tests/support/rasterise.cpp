#include "tests/support/rasterise.hpp"

#include <array>
#include <cmath>

namespace hairpin::testing {
namespace {

using Weights = std::array<double, 3>;

/// The first pixel whose centre is at or beyond `edge`, kept within a range.
int pixelFrom(double edge, double low, double high) {
    return static_cast<int>(std::ceil(std::clamp(edge, low, high) - 0.5));
}

double twiceArea(gfx::Point a, gfx::Point b, double x, double y) {
    return (double{b.x} - a.x) * (y - a.y) - (double{b.y} - a.y) * (x - a.x);
}

/// Where the edge from `upper` to `lower` is at height y. Triangles that share an edge get the very same value.
double crossing(gfx::Point upper, gfx::Point lower, double y) {
    return upper.x + (double{lower.x} - upper.x) * (y - upper.y) / (double{lower.y} - upper.y);
}

gfx::Color shade(const std::array<gfx::Vertex, 3>& v, const Weights& weights, const gfx::Texture* texture) {
    const auto blend = [&](double a, double b, double c) { return a * weights[0] + b * weights[1] + c * weights[2]; };
    const auto channel = [&](std::uint8_t gfx::Color::*of) {
        return static_cast<std::uint8_t>(
            std::clamp(blend(v[0].color.*of, v[1].color.*of, v[2].color.*of) + 0.5, 0., 255.));
    };
    gfx::Color color{channel(&gfx::Color::r), channel(&gfx::Color::g), channel(&gfx::Color::b),
                     channel(&gfx::Color::a)};
    if (texture == nullptr) return color;
    const int x = std::clamp(static_cast<int>(blend(v[0].texel.x, v[1].texel.x, v[2].texel.x)), 0, texture->width - 1);
    const int y = std::clamp(static_cast<int>(blend(v[0].texel.y, v[1].texel.y, v[2].texel.y)), 0, texture->height - 1);
    const gfx::Color texel = pixelAt(*texture, x, y);
    color.a = static_cast<std::uint8_t>(color.a * texel.a / 255);
    return gfx::lit(color, texel);
}

void fill(gfx::Texture& picture, std::array<gfx::Vertex, 3> v, const gfx::Batch& batch) {
    std::sort(v.begin(), v.end(), [](const auto& a, const auto& b) { return a.position.y < b.position.y; });
    const gfx::Point top = v[0].position;
    const gfx::Point middle = v[1].position;
    const gfx::Point bottom = v[2].position;
    const double area = twiceArea(top, middle, bottom.x, bottom.y);
    if (!std::isnormal(area)) return;
    const auto column = [&](double x) {
        return pixelFrom(std::clamp<double>(x, batch.clip.left, batch.clip.right()), 0, picture.width);
    };
    const auto row = [&](double y) {
        return pixelFrom(std::clamp<double>(y, batch.clip.top, batch.clip.bottom()), 0, picture.height);
    };
    const bool flat = !batch.texture && v[0].color == v[1].color && v[1].color == v[2].color;
    for (int y = row(top.y); y < row(bottom.y); ++y) {
        const double centre = y + 0.5;
        const int one = column(crossing(top, bottom, centre));
        const int other = column(centre < middle.y ? crossing(top, middle, centre) : crossing(middle, bottom, centre));
        for (int x = std::min(one, other); x < std::max(one, other); ++x) {
            const double first = twiceArea(middle, bottom, x + 0.5, centre) / area;
            const double second = twiceArea(bottom, top, x + 0.5, centre) / area;
            const gfx::Color color =
                flat ? v[0].color : shade(v, {first, second, 1 - first - second}, batch.texture.get());
            gfx::Color& pixel = picture.pixels[y * picture.width + x];
            pixel = gfx::veiled(pixel, color, static_cast<float>(color.a) / 255);
        }
    }
}

}  // namespace

gfx::Texture rasterise(const gfx::DrawList& list) {
    gfx::Texture picture{static_cast<int>(list.bounds().width), static_cast<int>(list.bounds().height)};
    picture.pixels.assign(static_cast<std::size_t>(picture.width) * picture.height, gfx::kBlack);
    for (const gfx::Batch& batch : list.batches()) {
        for (std::size_t i = batch.first; i + 2 < batch.first + batch.count; i += 3) {
            fill(picture, {list.corner(i), list.corner(i + 1), list.corner(i + 2)}, batch);
        }
    }
    return picture;
}

}  // namespace hairpin::testing
