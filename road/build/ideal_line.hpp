#pragma once

#include <vector>

#include "road/build/road.hpp"

namespace hairpin::road {

/// Running sums of something that each segment has per metre: by default its curvature, which sums to a turn.
class Turns {
public:
    explicit Turns(const Road& road) : Turns(road, [&](int index) { return road.curvature(index); }) {}
    template <typename PerMetre>
    Turns(const Road& road, PerMetre perMetre) : road_(road), sums_(road.segments.size() + 1) {
        for (int i = 0; i < road.count(); ++i) sums_[i + 1] = sums_[i] + perMetre(i) * road.segmentLength;
    }
    double between(int from, int to) const { return upTo(to) - upTo(from); }

private:
    double upTo(int index) const {
        if (!road_.closed) return sums_[std::clamp(index, 0, road_.count())];
        const int inLap = road_.wrapIndex(index);
        const int laps = (index - inLap) / road_.count();
        return sums_[inLap] + laps * sums_.back();
    }

    const Road& road_;
    std::vector<double> sums_;
};

/// How far from the centreline a car can be with all its wheels clear of the grass.
inline double usableHalfWidth(const Road& road, double distance) {
    constexpr double kEdgeMargin = 0.8;
    return road.segmentAt(distance).width / 2 - kEdgeMargin;
}

/// The best offset for each segment. It is averaged along the road, so that a kink too short to be worth following
/// isn't followed.
std::vector<float> idealLine(const Road& road, const Turns& turns);

/// Where a car that aims for that line really is at full speed: it drifts out through a bend that is too tight to hold.
std::vector<float> drivenLine(const Road& road);

}  // namespace hairpin::road
