#include "road/import/trace/outliers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "road/import/projection.hpp"

namespace hairpin::road {
namespace {

constexpr std::size_t kLongestFalseRun = 5;
/// A leap is longer than this many metres, and than this many of the steps around it.
constexpr double kShortestLeap = 25;
constexpr double kStepsInALeap = 3;
/// At an end there is no leap back to give a false fix away, and a long first step may be true.
constexpr double kShortestEndLeap = 1000;
constexpr double kStepsInAnEndLeap = 50;
constexpr double kShortestHeightLeap = 10;
constexpr double kSteepestTrueSlope = 0.2;

double medianAround(std::span<const double> values, std::size_t middle, std::size_t reach) {
    std::vector<double> near(values.begin() + (middle - std::min(middle, reach)),
                             values.begin() + std::min(middle + reach + 1, values.size()));
    const auto median = near.begin() + (near.size() - 1) / 2;
    std::nth_element(near.begin(), median, near.end());
    return *median;
}

/// Step i leads from point i to the next.
std::vector<double> groundSteps(std::span<const Waypoint> points) {
    std::vector<double> steps;
    for (std::size_t i = 1; i < points.size(); ++i) {
        steps.push_back(groundDistance(points[i - 1].position, points[i].position));
    }
    return steps;
}

/// How many points after `last` are false.
std::size_t falseRunAfter(std::span<const Waypoint> points, std::span<const double> steps, std::size_t last) {
    if (steps[last] < kShortestLeap) return 0;
    const double usual = medianAround(steps, last, 2 * kLongestFalseRun);
    if (steps[last] < kStepsInALeap * usual) return 0;
    for (std::size_t run = 1; run <= kLongestFalseRun && last + run < steps.size(); ++run) {
        const double direct = groundDistance(points[last].position, points[last + run + 1].position);
        const double leap = std::min(steps[last], steps[last + run]);
        if (direct < leap && direct < kShortestLeap + 2 * usual * static_cast<double>(run + 1)) return run;
    }
    return 0;
}

std::vector<bool> falseFixes(std::span<const Waypoint> points) {
    const std::vector<double> steps = groundSteps(points);
    std::vector<bool> isFalse(points.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const std::size_t run = falseRunAfter(points, steps, i);
        std::fill_n(isFalse.begin() + i + 1, run, true);
        i += run;
    }
    const double endLeap = std::max(kShortestEndLeap, kStepsInAnEndLeap * medianAround(steps, 0, steps.size()));
    for (std::size_t run = 1; run <= kLongestFalseRun && 2 * run < points.size(); ++run) {
        const auto leaps = [&](std::size_t i) { return steps[i] > endLeap && !isFalse[i] && !isFalse[i + 1]; };
        if (leaps(run - 1)) std::fill_n(isFalse.begin(), run, true);
        if (leaps(steps.size() - run)) std::fill_n(isFalse.rbegin(), run, true);
    }
    return isFalse;
}

void dropFalseHeights(std::vector<Waypoint>& points) {
    std::vector<Waypoint*> measured;
    std::vector<double> heights;
    for (Waypoint& point : points) {
        if (!point.height) continue;
        measured.push_back(&point);
        heights.push_back(*point.height);
    }
    constexpr std::size_t kReach = 3;
    for (std::size_t i = 0; i < measured.size(); ++i) {
        const double leap = std::abs(heights[i] - medianAround(heights, i, kReach));
        const double span = groundDistance(measured[i - std::min(i, kReach)]->position,
                                           measured[std::min(i + kReach, measured.size() - 1)]->position);
        if (leap > kShortestHeightLeap + kSteepestTrueSlope * span / 2) measured[i]->height.reset();
    }
}

}  // namespace

void dropOutliers(std::vector<Waypoint>& points, Diagnostics& diagnostics) {
    if (points.size() < 3) return;
    const std::vector<bool> isFalse = falseFixes(points);
    std::vector<Waypoint> kept;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (!isFalse[i]) kept.push_back(points[i]);
    }
    if (kept.size() < 2) return;
    if (kept.size() < points.size()) {
        diagnostics.warning(points[std::find(isFalse.begin(), isFalse.end(), true) - isFalse.begin()].source,
                            fmt::format("this point leaps off the trace and is left out as a false fix ({} in all); "
                                        "if the road goes there, add points on the way",
                                        points.size() - kept.size()));
    }
    points = std::move(kept);
    dropFalseHeights(points);
}

}  // namespace hairpin::road
