#include "road/spline/catmull_rom.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <vector>

namespace hairpin::road {
namespace {

/// The straight way from one waypoint to the next.
struct Leg {
    double duration = 0;
    Vec2 velocity;
};

Leg legAlong(Vec2 chord, KnotSpacing spacing) {
    assert(chord != Vec2{} && "neighbouring waypoints differ");
    if (spacing == KnotSpacing::Uniform) return {1, chord};
    const double duration = spacing == KnotSpacing::Chordal ? length(chord) : std::sqrt(length(chord));
    return {duration, chord / duration};
}

/// The velocity of the parabola through three waypoints, at the middle one.
Vec2 velocityBetween(const Leg& before, const Leg& after) {
    return lerp(before.velocity, after.velocity, before.duration / (before.duration + after.duration));
}

/// In the uniform form an end is its own missing neighbour, which halves the speed. In the others that would stop the
/// curve dead, so they carry straight on.
Vec2 velocityAtEnd(const Leg& leg, KnotSpacing spacing) {
    return spacing == KnotSpacing::Uniform ? leg.velocity / 2 : leg.velocity;
}

/// Along the straight, and so fast that a bend between two straights is all but a circle's arc.
Vec2 velocityOnto(const Leg& straight, const Leg& bend) {
    const Vec2 along = straight.velocity / length(straight.velocity);
    const double speed = length(bend.velocity);
    return along * (2 * speed / (1 + std::max(0.0, dot(along, bend.velocity) / speed)));
}

}  // namespace

Path catmullRomPath(std::span<const Vec2> waypoints, KnotSpacing spacing, bool closed,
                    const std::vector<bool>& straight) {
    assert(waypoints.size() >= 2);
    const std::size_t count = closed ? waypoints.size() : waypoints.size() - 1;
    const auto next = [&](std::size_t i) { return waypoints[(i + 1) % waypoints.size()]; };

    std::vector<Leg> legs(count);
    for (std::size_t i = 0; i < count; ++i) legs[i] = legAlong(next(i) - waypoints[i], spacing);

    const auto isStraight = [&](std::size_t i) { return i < straight.size() && straight[i]; };
    Path path{.closed = closed};
    path.pieces.reserve(count);
    Vec2 leaving = closed ? velocityBetween(legs.back(), legs.front()) : velocityAtEnd(legs.front(), spacing);
    for (std::size_t i = 0; i < count; ++i) {
        const bool ends = !closed && i + 1 == count;
        const Vec2 arriving = ends ? velocityAtEnd(legs[i], spacing) : velocityBetween(legs[i], legs[(i + 1) % count]);
        Vec2 last = arriving;
        const std::size_t before = (i + count - 1) % count;
        if ((closed || i > 0) && isStraight(before)) leaving = velocityOnto(legs[before], legs[i]);
        if (!ends && isStraight((i + 1) % count)) last = velocityOnto(legs[(i + 1) % count], legs[i]);
        if (isStraight(i)) leaving = last = legs[i].velocity;
        path.pieces.push_back(hermite(waypoints[i], leaving, next(i), last, legs[i].duration));
        leaving = arriving;
    }
    return path;
}

}  // namespace hairpin::road
