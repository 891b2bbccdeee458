#pragma once

#include "road/track/track.hpp"

namespace hairpin::road {

struct TracePoint {
    Vec2 position;
    double height = 0;
    SourcePosition source;
};

/// A line in metres while it is being smoothed. A loop does not repeat its first point.
struct Trace {
    /// Metres between the points of an evenly spaced trace.
    static constexpr double kStep = 4;

    std::vector<TracePoint> points;
    bool closed = false;

    double length() const;
};

/// The same line, with its points about kStep apart.
Trace evenlySpaced(const Trace& trace);

/// Cuts out of an evenly spaced trace the tangles that stops leave, and short trips up a road and back.
Trace withoutDetours(Trace trace);

/// An evenly spaced trace without jitter, its corners wide enough and its slopes gentle enough to drive.
Trace drivable(Trace trace);

}  // namespace hairpin::road
