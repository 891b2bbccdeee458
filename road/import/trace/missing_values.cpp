#include "road/import/trace/missing_values.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "road/import/trace/trace.hpp"

namespace hairpin::road {
namespace {

/// A road that is nowhere within this many metres of 0,0 does not go there.
constexpr double kFarFromZero = 100'000;
/// Such as -999, -9999 and -32768.
constexpr double kBelowAnyLand = -999;
/// No road comes down to 0 by this many metres more than its steepest slope gives.
constexpr double kDropToZero = 6;
constexpr double kSteepestMeasured = 0.2;
constexpr double kSteepestDrawn = 0.4;

void dropFixesAtZero(PointLine& line, Diagnostics& diagnostics) {
    const auto atZero = [](const Waypoint& point) { return point.position == Vec2{}; };
    const auto count = std::ranges::count_if(line.points, atZero);
    const bool nearZero = std::ranges::any_of(line.points, [&](const Waypoint& point) {
        return !atZero(point) && length(groundStep({}, point.position, line.inDegrees)) < kFarFromZero;
    });
    if (count == 0 || nearZero || std::ssize(line.points) - count < 2) return;
    diagnostics.warning(std::ranges::find_if(line.points, atZero)->source,
                        fmt::format("this point is at 0,0 and is left out as a missing fix ({} in all)", count));
    std::erase_if(line.points, atZero);
}

void dropFalseZeroHeights(PointLine& line) {
    std::vector<Waypoint*> measured;
    for (Waypoint& point : line.points) {
        if (point.height) measured.push_back(&point);
    }
    const auto isZero = [](const Waypoint* point) { return point->height == 0.0; };
    const std::ptrdiff_t count = std::ssize(measured);
    // Among zeros, a few lone heights are more likely to be the false ones.
    constexpr std::ptrdiff_t kZerosPerLoneHeight = 4;
    constexpr std::ptrdiff_t kTrustedRun = 3;
    const std::ptrdiff_t zeros = std::ranges::count_if(measured, isZero);
    const bool anyRun = !std::ranges::search_n(measured, kTrustedRun, false, {}, isZero).empty();
    if (!anyRun && zeros > kZerosPerLoneHeight * (count - zeros)) return;

    const double slope = line.origin == LineOrigin::Drawn ? kSteepestDrawn : kSteepestMeasured;
    const auto leaps = [&](const Waypoint* zero, const Waypoint* other) {
        const double apart = length(groundStep(zero->position, other->position, line.inDegrees));
        return std::abs(other->height.value_or(0)) > kDropToZero + slope * apart;
    };
    for (auto run = std::ranges::find_if(measured, isZero); run != measured.end();) {
        const auto end = std::find_if_not(run, measured.end(), isZero);
        if ((run == measured.begin() || leaps(run[0], run[-1])) && (end == measured.end() || leaps(end[-1], end[0])))
            std::for_each(run, end, [](Waypoint* point) { point->height.reset(); });
        run = std::find_if(end, measured.end(), isZero);
    }
}

}  // namespace

void dropMissingValues(PointLine& line, Diagnostics& diagnostics) {
    const bool drawnInMetres = line.origin == LineOrigin::Drawn && !line.inDegrees;
    if (!drawnInMetres) dropFixesAtZero(line, diagnostics);
    for (Waypoint& point : line.points) {
        if (point.height && (std::isnan(*point.height) || (line.inDegrees && *point.height <= kBelowAnyLand)))
            point.height.reset();
    }
    dropFalseZeroHeights(line);
}

}  // namespace hairpin::road
