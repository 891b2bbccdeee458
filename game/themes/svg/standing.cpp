#include "game/themes/svg/standing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hairpin::themes::svg {
namespace {

/// Shares of a drawing's height that lie under the ground.
constexpr double kBuried = 0.9;
constexpr double kSunken = 0.34;
/// In units.
constexpr double kDeepestRoots = 10;
constexpr double kFarAside = 100;

double sunkenShare(Box box) {
    return box.high.y / std::max(box.high.y - box.low.y, 1e-9);
}

double asideOf(Box box) {
    return std::max({box.low.x, -box.high.x, 0.0});
}

void moveBy(Figure& figure, Vec2 shift) {
    for (Shape& shape : figure.shapes) shape.plane.origin.across = shape.plane.origin.across + shift;
}

}  // namespace

Box boundsOf(const Figure& figure) {
    Contour corners;
    for (const Shape& shape : figure.shapes) {
        for (const Contour& contour : shape.contours) {
            for (const Vec2 point : contour) corners.push_back(shape.plane.place(point).across);
        }
    }
    return themes::boundsOf(corners);
}

std::optional<std::string> standOnOrigin(Figure& figure, Vec2 originOnPage) {
    const Box box = boundsOf(figure);
    const Vec2 foot{(box.low.x + box.high.x) / 2, box.high.y};
    const bool buried = sunkenShare(box) > kBuried;
    const bool sunken = sunkenShare(box) > kSunken && foot.y > kDeepestRoots;
    const bool aside = asideOf(box) > std::max(kFarAside, box.high.x - box.low.x);
    if (!buried && !sunken && !aside) return std::nullopt;

    // An editor moves a group by its transform, and leaves the shapes in it where they were drawn.
    const Box onPage{box.low + originOnPage, box.high + originOnPage};
    if (asideOf(onPage) == 0 && std::abs(sunkenShare(onPage)) < 1 - kBuried) {
        moveBy(figure, originOnPage);
        return std::nullopt;
    }
    std::string_view outcome = aside ? "it will be far from its place" : "much of it is underground";
    if (buried) {
        moveBy(figure, foot * -1);
        outcome = "it is stood on its lowest point instead";
    }
    return fmt::format("this '{}' is {:.3g} m from and {:.3g} m {} its origin, so {}; draw it with its foot at 0, 0",
                       figure.kind, std::abs(foot.x) / kUnitsPerMetre, std::abs(foot.y) / kUnitsPerMetre,
                       foot.y < 0 ? "above" : "below", outcome);
}

}  // namespace hairpin::themes::svg
