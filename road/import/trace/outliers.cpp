#include "road/import/trace/outliers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "road/import/trace/trace.hpp"

namespace hairpin::road {
namespace {

constexpr std::size_t kLongestFalseRun = 5;
/// A leap is longer than this many metres, and than this many of the steps around it.
constexpr double kShortestLeap = 25;
constexpr double kStepsInALeap = 3;
/// At an end there is no leap back to give a false fix away, and a long first step may be true.
constexpr double kShortestEndLeap = 1000;
constexpr double kStepsInAnEndLeap = 50;
/// Cosines of turns.
constexpr double kOnwards = 0.6;
constexpr double kNotBackwards = -0.5;
/// In metres: a step whose direction is more than jitter, and the longest leg of a hairpin that is roughly drawn.
constexpr double kClearStep = 10;
constexpr double kLongestRoughHairpin = 300;
constexpr double kFastestStep = 100;
constexpr std::size_t kFewestCornerFixes = 3;
constexpr double kShortestHeightLeap = 10;
constexpr double kSteepestTrueSlope = 0.2;

double medianAround(std::span<const double> values, std::size_t middle, std::size_t reach) {
    std::vector<double> near(values.begin() + (middle - std::min(middle, reach)),
                             values.begin() + std::min(middle + reach + 1, values.size()));
    const auto median = near.begin() + (near.size() - 1) / 2;
    std::nth_element(near.begin(), median, near.end());
    return *median;
}

/// A trace's points, and the ground between them.
struct Fixes {
    std::span<const Waypoint> points;
    bool inDegrees = false;

    Vec2 step(std::size_t from, std::size_t to) const {
        return groundStep(points[from].position, points[to].position, inDegrees);
    }
};

/// Step i leads from point i to the next.
std::vector<double> groundSteps(const Fixes& fixes) {
    std::vector<double> steps;
    for (std::size_t i = 1; i < fixes.points.size(); ++i) steps.push_back(length(fixes.step(i - 1, i)));
    return steps;
}

/// A planner leaves out the points on a straight, so a hairpin also leaps away and back. But it goes on the way that
/// the road was going and comes back the way that the road goes on, where a false fix leaps from a road that keeps on.
bool isHairpin(const Fixes& fixes, std::size_t last, std::size_t next) {
    const auto turnsLessThan = [&](double cosine, std::size_t at) {
        if (at == 0 || at + 1 == fixes.points.size()) return true;
        const Vec2 in = fixes.step(at - 1, at);
        const Vec2 out = fixes.step(at, at + 1);
        return dot(in, out) > cosine * length(in) * length(out);
    };
    bool rounded = next - last > 2;
    for (std::size_t at = last; at <= next; ++at) rounded = rounded && turnsLessThan(kNotBackwards, at);
    const bool inLine = turnsLessThan(kOnwards, last) && turnsLessThan(kOnwards, next);
    if (inLine && rounded) return true;
    // A corner taken slowly between two fast straights. If it is false after all, it is cut out as a detour.
    const double leap = length(fixes.step(last, last + 1));
    if (next - last > kFewestCornerFixes && leap < kFastestStep && turnsLessThan(kOnwards, last)) return true;
    if (last == 0 || next + 1 == fixes.points.size()) return false;
    const Vec2 in = fixes.step(last - 1, last);
    const Vec2 out = fixes.step(next, next + 1);
    const bool turnedRound = std::min(length(in), length(out)) > kClearStep && dot(in, out) < 0;
    return turnedRound && (inLine || rounded) && leap < kLongestRoughHairpin;
}

/// How many points after `last` are false.
std::size_t falseRunAfter(const Fixes& fixes, std::span<const double> steps, std::size_t last) {
    if (steps[last] < kShortestLeap) return 0;
    const double usual = medianAround(steps, last, 2 * kLongestFalseRun);
    if (steps[last] < kStepsInALeap * usual) return 0;
    for (std::size_t run = 1; run <= kLongestFalseRun && last + run < steps.size(); ++run) {
        const double direct = length(fixes.step(last, last + run + 1));
        const double leap = std::min(steps[last], steps[last + run]);
        if (direct < leap && direct < kShortestLeap + 2 * usual * static_cast<double>(run + 1))
            return isHairpin(fixes, last, last + run + 1) ? 0 : run;
    }
    return 0;
}

std::vector<bool> falseFixes(const Fixes& fixes) {
    const std::span<const Waypoint> points = fixes.points;
    const std::vector<double> steps = groundSteps(fixes);
    std::vector<bool> isFalse(points.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const std::size_t run = falseRunAfter(fixes, steps, i);
        std::fill_n(isFalse.begin() + i + 1, run, true);
        i += run;
    }
    const double endLeap = std::max(kShortestEndLeap, kStepsInAnEndLeap * medianAround(steps, 0, steps.size()));
    // A receiver repeats its last known place until it has a fix, so a run that stands still may be of any length.
    const auto canBeFalse = [&](std::size_t run, std::size_t end, std::size_t inner) {
        return run <= kLongestFalseRun || length(fixes.step(end, inner)) < kShortestLeap;
    };
    const auto leaps = [&](std::size_t i) { return steps[i] > endLeap && !isFalse[i] && !isFalse[i + 1]; };
    for (std::size_t run = 1; 2 * run < points.size() && canBeFalse(run, 0, run - 1); ++run) {
        if (leaps(run - 1)) std::fill_n(isFalse.begin(), run, true);
    }
    for (std::size_t run = 1; 2 * run < points.size() && canBeFalse(run, steps.size(), points.size() - run); ++run) {
        if (leaps(steps.size() - run)) std::fill_n(isFalse.rbegin(), run, true);
    }
    return isFalse;
}

void dropFalseHeights(std::vector<Waypoint>& points, bool inDegrees) {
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
        const double span =
            length(groundStep(measured[i - std::min(i, kReach)]->position,
                              measured[std::min(i + kReach, measured.size() - 1)]->position, inDegrees));
        if (leap > kShortestHeightLeap + kSteepestTrueSlope * span / 2) measured[i]->height.reset();
    }
}

}  // namespace

void dropOutliers(std::vector<Waypoint>& points, bool inDegrees, Diagnostics& diagnostics) {
    if (points.size() < 3) return;
    const std::vector<bool> isFalse = falseFixes({points, inDegrees});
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
    dropFalseHeights(points, inDegrees);
}

}  // namespace hairpin::road
