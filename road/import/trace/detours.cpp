#include <algorithm>
#include <span>

#include "road/import/trace/trace.hpp"

namespace hairpin::road {
namespace {

using TracePoints = std::span<const TracePoint>;

/// A tangle is more road than any bend could put within this many metres of where it starts.
constexpr double kTangleRadius = 30;
constexpr auto kShortestTangle = static_cast<std::size_t>(110 / Trace::kStep);

/// A spur ends within this many metres of its start, and on the way back stays within the width of the way out.
constexpr double kSpurMouth = 8;
constexpr double kSpurWidth = 22;
constexpr auto kShortestSpur = static_cast<std::size_t>(24 / Trace::kStep);
constexpr auto kLongestSpur = static_cast<std::size_t>(600 / Trace::kStep);

bool within(double metres, const TracePoint& a, const TracePoint& b) {
    const Vec2 gap = a.position - b.position;
    return dot(gap, gap) < metres * metres;
}

struct Detour {
    std::size_t steps = 1;
    bool cut = false;
};

Detour tangleAtStart(TracePoints ahead) {
    std::size_t steps = 0;
    while (steps + 1 < ahead.size() && within(kTangleRadius, ahead[0], ahead[steps + 1])) ++steps;
    return steps >= kShortestTangle ? Detour{steps, true} : Detour{};
}

bool retracesItself(TracePoints trip) {
    for (std::size_t i = 0; 2 * i < trip.size(); ++i) {
        if (!within(kSpurWidth, trip[i], trip[trip.size() - 1 - i])) return false;
    }
    return true;
}

/// A spur that fills the search is the tip of a longer one: a journey there and back, which is kept.
Detour spurAtStart(TracePoints ahead, std::size_t longest) {
    for (std::size_t steps = std::min(longest, ahead.size() - 1); steps >= kShortestSpur; --steps) {
        if (within(kSpurMouth, ahead[0], ahead[steps]) && retracesItself(ahead.first(steps + 1))) {
            return {steps, steps + kShortestSpur < longest};
        }
    }
    return {};
}

template <typename Finder>
Trace cutDetours(const Trace& trace, Finder detourAtStart) {
    Trace direct{.closed = trace.closed};
    const TracePoints points = trace.points;
    for (std::size_t i = 0; i < points.size();) {
        const Detour detour = detourAtStart(points.subspan(i));
        const TracePoints kept = points.subspan(i, detour.cut ? 1 : detour.steps);
        direct.points.insert(direct.points.end(), kept.begin(), kept.end());
        i += detour.steps;
    }
    return evenlySpaced(direct);
}

Trace cutAllDetours(Trace trace) {
    const std::size_t longestSpur = std::min(kLongestSpur, trace.points.size() / 2);
    // A stop on a spur makes one of its legs longer, so tangles go first.
    trace = cutDetours(trace, tangleAtStart);
    return cutDetours(trace, [&](TracePoints ahead) { return spurAtStart(ahead, longestSpur); });
}

}  // namespace

Trace withoutDetours(Trace trace) {
    const Vec2 start = trace.points.front().position;
    trace = cutAllDetours(std::move(trace));
    // The second pass starts half way round a loop, to see the detours that lie across its start.
    std::vector<TracePoint>& points = trace.points;
    if (trace.closed) std::rotate(points.begin(), points.begin() + points.size() / 2, points.end());
    trace = cutAllDetours(trace);
    if (trace.closed) {
        const auto nearer = [&](const TracePoint& a, const TracePoint& b) {
            return length(a.position - start) < length(b.position - start);
        };
        std::rotate(points.begin(), std::min_element(points.begin(), points.end(), nearer), points.end());
    }
    return trace;
}

}  // namespace hairpin::road
