#include "game/themes/plane_geometry.hpp"

#include <algorithm>

namespace hairpin::themes {

double signedArea(const Contour& contour) {
    double twice = 0;
    for (std::size_t i = 2; i < contour.size(); ++i)
        twice += cross(contour[i - 1] - contour[0], contour[i] - contour[0]);
    return twice / 2;
}

Vec2 meanOf(const Contour& contour) {
    Vec2 sum;
    for (const Vec2 point : contour) sum = sum + point;
    return sum / static_cast<double>(contour.size());
}

Box boundsOf(const Contour& contour) {
    Box box{contour.front(), contour.front()};
    for (const Vec2 point : contour) {
        box = {{std::min(box.low.x, point.x), std::min(box.low.y, point.y)},
               {std::max(box.high.x, point.x), std::max(box.high.y, point.y)}};
    }
    return box;
}

bool isConvex(const Contour& contour) {
    const double way = signedArea(contour);
    const std::size_t count = contour.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 corner = contour[(i + 1) % count];
        if (cross(corner - contour[i], contour[(i + 2) % count] - corner) * way < 0) return false;
        // A star also turns the same way at every corner, but its fan doubles back.
        if (cross(contour[i] - contour[0], corner - contour[0]) * way < 0) return false;
    }
    return way != 0;
}

bool encloses(std::span<const Contour> contours, Vec2 point) {
    bool inside = false;
    for (const Contour& contour : contours) {
        Vec2 from = contour.back();
        for (const Vec2 to : contour) {
            const bool spans = (from.y > point.y) != (to.y > point.y);
            if (spans && (cross(to - from, point - from) > 0) == (to.y > from.y)) inside = !inside;
            from = to;
        }
    }
    return inside;
}

std::size_t countCrossings(std::span<const Contour> contours) {
    struct Edge {
        Vec2 left;
        Vec2 right;

        bool parts(const Edge& other) const {
            return cross(right - left, other.left - left) * cross(right - left, other.right - left) < 0;
        }
    };
    std::vector<Edge> edges;
    for (const Contour& contour : contours) {
        Vec2 from = contour.back();
        for (const Vec2 to : contour) {
            edges.push_back(from.x < to.x ? Edge{from, to} : Edge{to, from});
            from = to;
        }
    }
    std::sort(edges.begin(), edges.end(), [](const Edge& a, const Edge& b) { return a.left.x < b.left.x; });
    std::size_t crossings = 0;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        for (std::size_t j = i + 1; j < edges.size() && edges[j].left.x <= edges[i].right.x; ++j) {
            if (edges[i].parts(edges[j]) && edges[j].parts(edges[i])) ++crossings;
        }
    }
    return crossings;
}

}  // namespace hairpin::themes
