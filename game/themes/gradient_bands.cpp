#include "game/themes/gradient_bands.hpp"

#include <cmath>
#include <numbers>

#include "game/themes/clip.hpp"

namespace hairpin::themes {
namespace {

/// The part where `dot(normal, point)` is at least `least`, in the gradient's own space.
std::vector<Contour> beyond(std::span<const Contour> contours, const Paint& paint, Vec2 normal, double least) {
    const Affine& into = paint.toGradient;
    return clippedToSide(contours, {dot(normal, into.x), dot(normal, into.y)}, least - dot(normal, into.shift));
}

/// `along` measures the offset of a point.
void addBands(std::vector<Contour> rest, const Paint& paint, Vec2 along, std::vector<Band>& bands) {
    Paint::Stop before{paint.stops.front().offset - 1, paint.stops.front().color};
    const auto add = [&](std::vector<Contour> contours, Paint::Stop after) {
        if (contours.empty() || (before.color.a == 0 && after.color.a == 0)) return;
        bands.push_back({std::move(contours),
                         {before.color, after.color, paint.radial, paint.toGradient, before.offset, after.offset}});
    };
    for (const Paint::Stop stop : paint.stops) {
        if (stop.offset > before.offset) {
            add(beyond(rest, paint, along * -1, -stop.offset), stop);
            rest = beyond(rest, paint, along, stop.offset);
        }
        before = stop;
    }
    add(std::move(rest), {before.offset + 1, before.color});
}

}  // namespace

std::vector<Band> bandsOf(const std::vector<Contour>& contours, const Paint& paint, int sectors) {
    std::vector<Band> bands;
    if (!paint.radial) {
        addBands(contours, paint, {1, 0}, bands);
        return bands;
    }
    const double step = 2 * std::numbers::pi / sectors;
    const auto towards = [&](double steps) { return Vec2{std::cos(steps * step), std::sin(steps * step)}; };
    for (int sector = 0; sector < sectors; ++sector) {
        const Vec2 first = towards(sector);
        const Vec2 last = towards(sector + 1);
        addBands(beyond(beyond(contours, paint, {-first.y, first.x}, 0), paint, {last.y, -last.x}, 0), paint,
                 towards(sector + 0.5) / std::cos(step / 2), bands);
    }
    return bands;
}

}  // namespace hairpin::themes
