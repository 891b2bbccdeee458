#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "road/build/curvature_map.hpp"
#include "road/build/segments.hpp"
#include "road/build/shape.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

/// The most road at each end of a bend over which its width blends into its neighbour's.
constexpr double kWidthBlend = 20;
/// The most that a loop's rises may miss by before the author is told.
constexpr double kUnnoticedRise = 0.5;

/// The integral of the curvature, which rises as t², holds, and falls as a half cosine.
double turnWithin(const Bend& bend, double distance) {
    using std::numbers::pi;
    if (bend.radius == 0) return 0;
    double atFullCurvature = std::clamp(distance - bend.enter, 0.0, bend.held());
    if (bend.enter > 0) {
        const double t = std::min(distance / bend.enter, 1.0);
        atFullCurvature += bend.enter * t * t * t / 3;
    }
    if (bend.leave > 0) {
        const double t = std::clamp((distance - bend.enter - bend.held()) / bend.leave, 0.0, 1.0);
        atFullCurvature += bend.leave * (t + sine(pi * t) / pi) / 2;
    }
    return atFullCurvature / bend.radius;
}

void followBends(const std::vector<Bend>& bends, Road& road) {
    std::size_t index = 0;
    double turned = 0;  // so far in the current bend
    for (int i = 0; i < road.count(); ++i) {
        const double end = (i + 1) * road.segmentLength;
        double turn = 0;
        for (; index + 1 < bends.size() && road.waypointDistances[index + 1] < end; ++index) {
            turn += turnWithin(bends[index], bends[index].length()) - turned;
            turned = 0;
        }
        const double turnedAtEnd = turnWithin(bends[index], end - road.waypointDistances[index]);
        turn += turnedAtEnd - turned;
        turned = turnedAtEnd;
        road.segments[i].rawCurvature = road.segments[i].curvature = turn / road.segmentLength;
    }
}

std::vector<Knot> bendHeights(const Track& track, const Road& road, Diagnostics& diagnostics) {
    std::vector<Knot> knots(1);
    for (std::size_t i = 0; i < track.bends.size(); ++i) {
        knots.push_back({road.waypointDistances[i + 1], knots.back().value + track.bends[i].rise});
    }
    if (!track.closed) return knots;

    const double gap = knots.back().value;
    for (Knot& knot : knots) knot.value -= gap * knot.distance / road.length();
    if (std::abs(gap) > kUnnoticedRise) {
        diagnostics.warning(track.shapeSource,
                            fmt::format("the rises add up to {:g} m, but a loop ends where it began, so the difference "
                                        "is spread over the lap; make them add up to 0",
                                        gap));
    }
    return knots;
}

std::vector<Knot> bendWidths(const Track& track, const Road& road) {
    std::vector<Knot> knots;
    for (std::size_t i = 0; i < track.bends.size(); ++i) {
        const double blend = std::min(kWidthBlend, track.bends[i].length() / 2);
        const double width = track.bends[i].width.value_or(track.width);
        knots.push_back({road.waypointDistances[i] + blend, width});
        knots.push_back({road.waypointDistances[i + 1] - blend, width});
    }
    return knots;
}

}  // namespace

std::optional<Road> shapeFromBends(const Track& track, Diagnostics& diagnostics) {
    std::vector<double> starts{0};
    for (const Bend& bend : track.bends) starts.push_back(starts.back() + bend.length());
    std::optional<Road> road = cutIntoSegments(starts.back(), track, diagnostics);
    if (!road) return std::nullopt;

    for (const double start : starts) {
        road->waypointDistances.push_back(start == starts.back() ? road->length() : start);
    }
    followBends(track.bends, *road);
    mapFromCurvature(*road);
    applyProfiles(bendHeights(track, *road, diagnostics), bendWidths(track, *road), *road);
    return road;
}

}  // namespace hairpin::road
