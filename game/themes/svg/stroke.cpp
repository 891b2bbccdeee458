#include "game/themes/svg/stroke.hpp"

namespace hairpin::themes::svg {
namespace {

constexpr double kSharpestMitre = -0.7;  // the cosine of the turn

Vec2 normalOf(Vec2 from, Vec2 to) {
    return Vec2{from.y - to.y, to.x - from.x} / length(to - from);
}

Contour offsetLine(const Contour& points, bool closed, double distance) {
    Contour line;
    const std::size_t last = points.size() - 1;
    for (std::size_t i = 0; i <= last; ++i) {
        const bool arrives = closed || i > 0;
        const bool leaves = closed || i < last;
        const Vec2 before = points[i > 0 ? i - 1 : last];
        const Vec2 after = points[i < last ? i + 1 : 0];
        const Vec2 in = arrives ? normalOf(before, points[i]) : normalOf(points[i], after);
        const Vec2 out = leaves ? normalOf(points[i], after) : in;
        if (dot(in, out) > kSharpestMitre) {
            line.push_back(points[i] + (in + out) * (distance / (1 + dot(in, out))));
        } else {
            line.insert(line.end(), {points[i] + in * distance, points[i] + out * distance});
        }
    }
    return line;
}

}  // namespace

std::vector<Contour> strokeOutline(const std::vector<Subpath>& subpaths, double width) {
    std::vector<Contour> contours;
    for (const Subpath& path : subpaths) {
        contours.push_back(offsetLine(path.points, path.closed, width / 2));
        const Contour otherSide = offsetLine(path.points, path.closed, -width / 2);
        if (path.closed) contours.emplace_back();
        contours.back().insert(contours.back().end(), otherSide.rbegin(), otherSide.rend());
    }
    return contours;
}

}  // namespace hairpin::themes::svg
