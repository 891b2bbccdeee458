#include "road/import/places/site.hpp"

#include "road/build/sections.hpp"
#include "road/build/shape.hpp"

namespace hairpin::road::places {

std::optional<Site> Site::of(const Track& track, Diagnostics& diagnostics) {
    // Its warnings come again when the finished track is built.
    Diagnostics found(diagnostics.file());
    std::optional<Road> road = shapeFromPoints(track, found);
    if (!road) {
        diagnostics.merge(found);
        return std::nullopt;
    }
    applySections(track.sections, *road);
    return Site(std::move(*road), track.frame.value());
}

Vec2 Site::rightAt(double distance) const {
    const int index = road_.wrapIndex(road_.indexAt(distance));
    const Vec2 step = road_.position(index + 1) - road_.position(index);
    return Vec2{step.y, -step.x} / std::max(length(step), 1e-9);
}

double Site::placeOf(double distance) const {
    constexpr double kStepsPerPlace = 100;
    const std::vector<double>& marks = road_.waypointDistances;
    const auto after = std::upper_bound(marks.begin() + 1, marks.end() - 1, distance);
    const double share = *after > *(after - 1) ? ramp(distance, *(after - 1), *after) : 0;
    return std::round((static_cast<double>(after - 1 - marks.begin()) + share) * kStepsPerPlace) / kStepsPerPlace;
}

WaypointRange Site::rangeOf(double from, double to) const {
    return {placeOf(from), placeOf(to)};
}

Vec2 Site::locate(Vec2 spot, double from, double to) const {
    const auto missAt = [&](double distance) { return length(road_.positionAt(distance) - spot); };
    if (!road_.closed) {
        from = std::clamp(from, 0.0, road_.length());
        to = std::clamp(to, 0.0, road_.length());
    }
    double best = from;
    for (const double step : {4.0, 0.5}) {
        double least = missAt(best);
        for (int i = 0; from + i * step <= to; ++i) {
            if (const double miss = missAt(from + i * step); miss < least) {
                least = miss;
                best = from + i * step;
            }
        }
        from = std::max(from, best - step);
        to = std::min(to, best + step);
    }
    return {best, missAt(best) * (dot(spot - road_.positionAt(best), rightAt(best)) < 0 ? -1 : 1)};
}

}  // namespace hairpin::road::places
