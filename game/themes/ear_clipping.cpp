#include "game/themes/ear_clipping.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace hairpin::themes {
namespace {

constexpr std::size_t kMostEarCorners = 48;

double sideOf(Vec2 from, Vec2 to, Vec2 point) {
    return cross(to - from, point - from);
}

bool edgesMeet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    if (std::max(a.x, b.x) < std::min(c.x, d.x) || std::max(c.x, d.x) < std::min(a.x, b.x) ||
        std::max(a.y, b.y) < std::min(c.y, d.y) || std::max(c.y, d.y) < std::min(a.y, b.y))
        return false;
    return sideOf(a, b, c) * sideOf(a, b, d) <= 0 && sideOf(c, d, a) * sideOf(c, d, b) <= 0;
}

bool meetsItself(const Contour& contour) {
    const std::size_t count = contour.size();
    for (std::size_t one = 0; one + 2 < count; ++one) {
        for (std::size_t other = one + 2; other < (one == 0 ? count - 1 : count); ++other) {
            if (edgesMeet(contour[one], contour[one + 1], contour[other], contour[other + 1 < count ? other + 1 : 0]))
                return true;
        }
    }
    return false;
}

}  // namespace

std::optional<Triangles> clipEars(const Contour& contour) {
    if (contour.size() < 3 || contour.size() > kMostEarCorners || meetsItself(contour)) return std::nullopt;
    std::array<std::size_t, kMostEarCorners> slots{};
    std::span left = std::span(slots).first(contour.size());
    std::iota(left.begin(), left.end(), 0);
    const double turning = signedArea(contour) > 0 ? 1 : -1;
    Triangles triangles{contour};
    triangles.indices.reserve(3 * contour.size());
    for (std::size_t at = 0, tried = 0; left.size() > 2; at = (at + 1) % left.size()) {
        const std::array ear{left[(at + left.size() - 1) % left.size()], left[at], left[(at + 1) % left.size()]};
        const auto within = [&](std::size_t side, std::size_t point) {
            return turning * sideOf(contour[ear[side]], contour[ear[(side + 1) % 3]], contour[point]) >= 0;
        };
        const auto inTheWay = [&](std::size_t point) {
            return within(0, point) && within(1, point) && within(2, point) && std::ranges::count(ear, point) == 0;
        };
        if (!within(0, ear[2]) || std::ranges::any_of(left, inTheWay)) {
            if (++tried == left.size()) return std::nullopt;
            continue;
        }
        triangles.indices.insert(triangles.indices.end(), ear.begin(), ear.end());
        std::shift_left(left.begin() + static_cast<std::ptrdiff_t>(at), left.end(), 1);
        left = left.first(left.size() - 1);
        tried = 0;
    }
    return triangles;
}

}  // namespace hairpin::themes
