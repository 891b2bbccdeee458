#include "road/import/trace/trace.hpp"

#include <numbers>

#include "road/import/projection.hpp"
#include "road/math/scalar.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::road {

double Trace::length() const {
    double metres = closed ? road::length(points.front().position - points.back().position) : 0;
    for (std::size_t i = 1; i < points.size(); ++i) metres += road::length(points[i].position - points[i - 1].position);
    return metres;
}

TracePoint between(const TracePoint& from, const TracePoint& to, double t) {
    TracePoint point = t < 0.5 ? from : to;
    point.position = lerp(from.position, to.position, t);
    point.height = mix(from.height, to.height, t);
    if (from.width && to.width) point.width = mix(*from.width, *to.width, t);
    return point;
}

Vec2 groundStep(Vec2 from, Vec2 to, bool inDegrees) {
    if (!inDegrees) return to - from;
    const double parallel = cosine(mix(from.y, to.y, 0.5) * std::numbers::pi / 180);
    const Vec2 direction{std::remainder(to.x - from.x, 2 * kMaxLongitude) * parallel, to.y - from.y};
    return length(direction) > 0 ? direction * (groundDistance(from, to) / length(direction)) : Vec2{};
}

Trace traceOf(const std::vector<Waypoint>& fixes, bool closed) {
    Trace trace{.closed = closed};
    std::optional<std::size_t> last;
    for (std::size_t i = 0; i < fixes.size(); ++i) {
        const double before = last ? *fixes[*last].height : fixes[i].height.value_or(0);
        trace.points.push_back({fixes[i].position, before, fixes[i].source, fixes[i].width, i});
        if (!fixes[i].height) continue;
        const std::size_t from = last.value_or(0);
        for (std::size_t k = from; k <= i; ++k) {
            const double t = i == from ? 1 : static_cast<double>(k - from) / static_cast<double>(i - from);
            trace.points[k].height = mix(before, *fixes[i].height, t);
        }
        last = i;
    }
    return trace;
}

Trace evenlySpaced(const Trace& trace, double step) {
    const double metres = trace.length();
    const auto steps = static_cast<std::size_t>(std::max(1.0, std::round(metres / step)));
    const std::size_t count = trace.points.size();
    Trace even{{trace.points.front()}, trace.closed};
    double start = 0;
    for (std::size_t i = 0; i + (trace.closed ? 0 : 1) < count; ++i) {
        const TracePoint& from = trace.points[i];
        const TracePoint& to = trace.points[(i + 1) % count];
        const double end = start + length(to.position - from.position);
        while (even.points.size() < steps) {
            const double along = metres * static_cast<double>(even.points.size()) / static_cast<double>(steps);
            if (along >= end) break;
            even.points.push_back(between(from, to, ramp(along, start, end)));
        }
        start = end;
    }
    if (!trace.closed) even.points.push_back(trace.points.back());
    return even;
}

}  // namespace hairpin::road
