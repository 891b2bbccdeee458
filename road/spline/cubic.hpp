#pragma once

#include <array>

namespace hairpin::road {

/// The stages of de Casteljau's construction: three lerps between the controls, two between those, and one more.
template <typename Point>
struct Lerps {
    std::array<Point, 3> first{};
    std::array<Point, 2> second{};
    Point point{};
};

/// A cubic Bézier of places or of plain numbers, for t from 0 to 1.
template <typename Point>
struct Cubic {
    Point start{};
    Point startHandle{};
    Point endHandle{};
    Point end{};

    constexpr Lerps<Point> lerps(double t) const {
        const auto between = [t](Point from, Point to) { return from + (to - from) * t; };
        const std::array first{between(start, startHandle), between(startHandle, endHandle), between(endHandle, end)};
        const std::array second{between(first[0], first[1]), between(first[1], first[2])};
        return {first, second, between(second[0], second[1])};
    }
    constexpr Point point(double t) const { return lerps(t).point; }
    /// Per unit of t.
    constexpr Point velocity(double t) const {
        const Lerps<Point> stages = lerps(t);
        return (stages.second[1] - stages.second[0]) * 3.0;
    }
    constexpr Point acceleration(double t) const {
        const Lerps<Point> stages = lerps(t);
        return ((stages.first[2] - stages.first[1]) - (stages.first[1] - stages.first[0])) * 6.0;
    }
};

/// The cubic that leaves `from` and reaches `to` at the given velocities, `duration` later.
template <typename Point>
constexpr Cubic<Point> hermite(Point from, Point fromVelocity, Point to, Point toVelocity, double duration) {
    return {from, from + fromVelocity * duration / 3.0, to - toVelocity * duration / 3.0, to};
}

}  // namespace hairpin::road
