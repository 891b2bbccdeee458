#include "road/build/easing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

/// The sums of everything before one segment, and that segment's own phase.
struct RunningSums {
    double plain = 0;
    Vec2 phased;
    Vec2 phase;
};

double rawCurvatureAround(const Road& road, int index) {
    if (!road.closed && index < 0) index = -1 - index;
    if (!road.closed && index >= road.count()) index = 2 * road.count() - 1 - index;
    return road.segment(index).rawCurvature;
}

}  // namespace

// The weight of segment j at segment i is 1 + cos(a·j - a·i), and that cosine is the dot product of two unit vectors,
// one for j and one for i. So the window's sum is a difference of running sums.
void easeCurvature(double ease, Road& road) {
    const double reach = std::min(ease / road.segmentLength, road.count() / 2.0);
    if (!(reach > 1)) {
        for (Segment& segment : road.segments) segment.curvature = segment.rawCurvature;
        return;
    }
    const int half = static_cast<int>(reach);
    const double anglePerSegment = std::numbers::pi / reach;
    double totalWeight = 0;
    for (int i = -half; i <= half; ++i) totalWeight += 1 + cosine(anglePerSegment * i);

    std::vector<RunningSums> sums(road.count() + 2 * half + 1);
    for (int i = 0; i < road.count() + 2 * half; ++i) {
        const double raw = rawCurvatureAround(road, i - half);
        sums[i].phase = {cosine(anglePerSegment * i), sine(anglePerSegment * i)};
        sums[i + 1] = {sums[i].plain + raw, sums[i].phased + sums[i].phase * raw};
    }
    for (int i = 0; i < road.count(); ++i) {
        const RunningSums& first = sums[i];
        const RunningSums& last = sums[i + 2 * half + 1];
        const double weighted = (last.plain - first.plain) + dot(last.phased - first.phased, sums[i + half].phase);
        road.segments[i].curvature = weighted / totalWeight;
    }
}

}  // namespace hairpin::road
