#pragma once

#include "road/track/track.hpp"

namespace hairpin::road {

struct TracePoint {
    Vec2 position;
    double height = 0;
    SourcePosition source;
    std::optional<double> width;
    std::size_t fix = 0;  ///< which of the given points it stands for
};

/// The point `t` of the way from one to the other. What cannot be blended is the nearer one's.
TracePoint between(const TracePoint& from, const TracePoint& to, double t);

/// Roughly the metres east and north from one place to another.
Vec2 groundStep(Vec2 from, Vec2 to, bool inDegrees);

/// A line in metres while it is being smoothed. A loop does not repeat its first point.
struct Trace {
    /// Metres between the points of an evenly spaced trace.
    static constexpr double kStep = 4;

    std::vector<TracePoint> points;
    bool closed = false;

    double length() const;
};

/// A fix without a height gets one between those of its neighbours.
Trace traceOf(const std::vector<Waypoint>& fixes, bool closed);

/// The same line, with its points about `step` apart.
Trace evenlySpaced(const Trace& trace, double step = Trace::kStep);

/// Where the receiver stood or crept, jitter outweighs progress; the mean of its fixes is where it was.
Trace withoutCrowds(const Trace& trace);

/// Cuts out of an evenly spaced trace the tangles that stops leave, and short trips up a road and back.
Trace withoutDetours(Trace trace);

/// An evenly spaced trace without jitter, its corners wide enough and its slopes gentle enough to drive.
Trace drivable(Trace trace);

}  // namespace hairpin::road
