#include <algorithm>
#include <span>

#include "road/import/trace/trace.hpp"

namespace hairpin::road {
namespace {

/// Fixes that follow each other within this many metres of their mean are averaged.
constexpr double kCrowdRadius = 14;
constexpr std::size_t kWidestCrowd = 32;

std::optional<TracePoint> middleOfCrowd(std::span<const TracePoint> crowd) {
    const TracePoint& central = crowd[crowd.size() / 2];
    TracePoint middle{.source = central.source, .width = central.width, .fix = central.fix};
    const auto count = static_cast<double>(crowd.size());
    for (const TracePoint& point : crowd) {
        middle.position = middle.position + point.position / count;
        middle.height += point.height / count;
    }
    const auto strays = std::count_if(crowd.begin(), crowd.end(), [&](const TracePoint& point) {
        return length(point.position - middle.position) > kCrowdRadius;
    });
    constexpr std::ptrdiff_t kFixesPerStray = 12;
    return strays * kFixesPerStray < std::ssize(crowd) ? std::optional(middle) : std::nullopt;
}

}  // namespace

Trace withoutCrowds(const Trace& trace) {
    const std::span<const TracePoint> points = trace.points;
    Trace thinned{.closed = trace.closed};
    for (std::size_t i = 0; i < points.size(); ++i) {
        std::optional<TracePoint> middle;
        for (std::size_t reach = std::min({kWidestCrowd, i, points.size() - 1 - i}); !middle; reach /= 2) {
            middle = middleOfCrowd(points.subspan(i - reach, 2 * reach + 1));
        }
        if (thinned.points.empty() || length(middle->position - thinned.points.back().position) >= Trace::kStep) {
            thinned.points.push_back(*middle);
        }
    }
    while (trace.closed && thinned.points.size() > 1 &&
           length(thinned.points.back().position - thinned.points.front().position) < Trace::kStep) {
        thinned.points.pop_back();
    }
    return thinned;
}

}  // namespace hairpin::road
