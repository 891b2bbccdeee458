#include "road/import/trace/trace.hpp"

#include "road/math/scalar.hpp"

namespace hairpin::road {

double Trace::length() const {
    double metres = closed ? road::length(points.front().position - points.back().position) : 0;
    for (std::size_t i = 1; i < points.size(); ++i) metres += road::length(points[i].position - points[i - 1].position);
    return metres;
}

Trace evenlySpaced(const Trace& trace) {
    const double metres = trace.length();
    const auto steps = static_cast<std::size_t>(std::max(1.0, std::round(metres / Trace::kStep)));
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
            const double t = ramp(along, start, end);
            even.points.push_back(
                {lerp(from.position, to.position, t), mix(from.height, to.height, t), (t < 0.5 ? from : to).source});
        }
        start = end;
    }
    if (!trace.closed) even.points.push_back(trace.points.back());
    return even;
}

}  // namespace hairpin::road
