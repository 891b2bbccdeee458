#include "road/import/trace/smooth_trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include "road/import/trace/trace.hpp"
#include "road/spline/catmull_rom.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

/// Less than a road, which --scale may yet make of it.
constexpr double kShortestTrace = kMinRoadLength / 2;
/// Smoothing shortens a trace, but not by as much as this.
constexpr double kLongestTrace = 1.5 * kMaxRoadLength;

/// A waypoint is kept once the road has turned by this many radians, or gone this far.
constexpr double kTurnPerWaypoint = 0.2;
constexpr auto kStepsPerWaypoint = static_cast<std::size_t>(32 / Trace::kStep);

/// Between fixes that are far apart, a curve is nearer the truth than a straight line.
Trace alongSpline(const Trace& trace) {
    std::vector<Vec2> positions;
    positions.reserve(trace.points.size());
    for (const TracePoint& point : trace.points) positions.push_back(point.position);
    const Path path = catmullRomPath(positions, KnotSpacing::Centripetal, trace.closed);
    Trace curved{.closed = trace.closed};
    for (int piece = 0; piece < path.count(); ++piece) {
        const TracePoint& from = trace.points[piece];
        const TracePoint& to = trace.points[(piece + 1) % trace.points.size()];
        const int steps = 1 + static_cast<int>(length(to.position - from.position) / Trace::kStep);
        for (int step = 0; step < steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            TracePoint& point = curved.points.emplace_back(between(from, to, t));
            point.position = path.point(piece + t);
            point.source = from.source;
        }
    }
    if (!trace.closed) curved.points.push_back(trace.points.back());
    return evenlySpaced(curved);
}

std::vector<Waypoint> waypointsOf(const Trace& trace, bool withHeights) {
    const std::vector<TracePoint>& points = trace.points;
    std::vector<Waypoint> waypoints;
    double turned = 0;
    for (std::size_t i = 0, last = 0; i < points.size(); ++i) {
        const bool atEnd = i == 0 || (i + 1 == points.size() && !trace.closed);
        if (!atEnd) {
            const Vec2 in = points[i].position - points[i - 1].position;
            const Vec2 out = points[(i + 1) % points.size()].position - points[i].position;
            turned += std::abs(cross(in, out)) / (Trace::kStep * Trace::kStep);
        }
        if (!atEnd && turned < kTurnPerWaypoint && i - last < kStepsPerWaypoint) continue;
        waypoints.push_back({.position = points[i].position, .width = points[i].width, .source = points[i].source});
        if (withHeights) waypoints.back().height = points[i].height;
        turned = 0;
        last = i;
    }
    return waypoints;
}

}  // namespace

std::vector<Waypoint> smoothTrace(std::vector<Waypoint> fixes, bool closed, Diagnostics& diagnostics) {
    const Trace thinned = withoutCrowds(traceOf(fixes, closed));
    if (thinned.length() < kShortestTrace) {
        diagnostics.error(
            fixes.front().source,
            fmt::format("without its jitter this trace is {:.0f} m long, too short for the limit of {} m; "
                        "use a longer one",
                        thinned.length(), kMinRoadLength));
        return {};
    }
    if ((closed && thinned.points.size() < 3) || thinned.length() > kLongestTrace) return fixes;
    const bool withHeights = std::any_of(fixes.begin(), fixes.end(), [](const Waypoint& fix) { return fix.height; });
    return waypointsOf(drivable(withoutDetours(alongSpline(thinned))), withHeights);
}

}  // namespace hairpin::road
