#include "game/themes/svg/canvas.hpp"

#include <fmt/format.h>

#include "game/themes/clip.hpp"
#include "game/themes/gradient_bands.hpp"
#include "game/themes/svg/paint.hpp"

namespace hairpin::themes::svg {
namespace {

constexpr std::size_t kMostPoints = 500'000;
constexpr std::size_t kMostCrossings = 5000;

}  // namespace

void Canvas::draw(const std::vector<Subpath>& subpaths, const Style& style, bool lettering) {
    Contour everyPoint;
    std::vector<Contour> areas;
    for (const Subpath& subpath : subpaths) {
        everyPoint.insert(everyPoint.end(), subpath.points.begin(), subpath.points.end());
        if (subpath.points.size() > 2) areas.push_back(subpath.points);
    }
    countPoints(everyPoint.size());
    if (everyPoint.empty() || !style.visible) return;
    const Box bounds = themes::boundsOf(everyPoint);
    const auto fill = [&] {
        if (style.fill == "none" || areas.empty()) return;
        addShape({std::move(areas), style.evenOdd, lettering},
                 paintOf(style.fill, style.fillOpacity, bounds, style, document_), style);
    };
    if (!style.strokeFirst) fill();
    if (style.stroke != "none" && style.pen.width > 0) {
        std::vector<Contour> outline = strokeOutline(subpaths, style.pen, toleranceOf(style));
        std::size_t corners = 0;
        for (const Contour& contour : outline) corners += contour.size();
        countPoints(corners - everyPoint.size());
        addShape({std::move(outline), false, lettering},
                 paintOf(style.stroke, style.strokeOpacity, bounds, style, document_), style);
    }
    if (style.strokeFirst) fill();
}

void Canvas::addShape(Shape shape, std::optional<Paint> paint, const Style& style) {
    if (!paint) return;
    for (Contour& contour : shape.contours) {
        for (Vec2& point : contour) {
            point = style.transform(point);
            const Place place = style.plane.place(point);
            const bool near = length(point) + length(place.across) + std::abs(place.depth) <= road::svg::kLargestNumber;
            if (!near) throw Malformed("the shape lies too far from its origin; check its transforms");
        }
    }
    if (style.window) {
        if (style.window->empty()) return;
        countPoints(style.window->size());
        shape.contours = clippedTo(std::move(shape.contours), *style.window);
    }
    // What cannot be seen must not decide a plain drawing's size.
    const auto shows = [](const Paint::Stop& stop) { return stop.color.a > 0; };
    const bool clear = paint->from.a == 0 && std::ranges::none_of(paint->stops, shows);
    if (shape.contours.empty() || (style.plain && clear)) return;
    // Each crossing becomes a vertex, and a scribble of n points can have n² of them.
    const std::size_t crossings = countCrossings(shape.contours);
    if (crossings > kMostCrossings)
        throw Malformed(fmt::format("the shape crosses itself more than {} times; simplify it", kMostCrossings));
    countPoints(crossings);
    if (!(style.plain && paint->radial) && cornersSuffice(*paint, shape.contours)) paint->stops.clear();
    countPoints(paint->stops.size() * (paint->radial ? kRadialSectors : 1) * 4);
    shape.plane = style.plane;
    shape.paint = std::move(*paint);
    shape.appearance = style.appearance;
    shapes_.push_back(std::move(shape));
}

void Canvas::countPoints(std::size_t more) {
    points_ += more;
    if (points_ > kMostPoints)
        throw Malformed(
            fmt::format("the file draws too much: the limit is {} points, counting each <use>", kMostPoints));
}

}  // namespace hairpin::themes::svg
