#include "road/build/ideal_line.hpp"
#include "road/build/corners.hpp"

namespace hairpin::road {
namespace {

/// The line leans inside fully once the road ahead bends at this curvature.
constexpr double kFullLeanCurvature = 1.0 / 320;
constexpr int kLeanAhead = 70;  ///< segments, like the smoothing
constexpr int kLineSmoothing = 16;

/// The inside is both the shortest way and the place from which there is most room to drift. The bend that the car
/// is in counts for more than the one it is coming to.
double lineOffset(const Road& road, const Turns& turns, int index) {
    const double curvature = turns.between(index, index + kLeanAhead / 3) / (kLeanAhead / 3.0) +
                             turns.between(index, index + kLeanAhead) / kLeanAhead / 2 +
                             turns.between(index, index + 2 * kLeanAhead) / (2 * kLeanAhead) / 2;
    return std::clamp(curvature / kFullLeanCurvature, -1.0, 1.0) * usableHalfWidth(road, index * road.segmentLength);
}

}  // namespace

std::vector<float> idealLine(const Road& road, const Turns& turns) {
    std::vector<double> raw(road.segments.size());
    for (int index = 0; index < road.count(); ++index) raw[index] = lineOffset(road, turns, index);
    double sum = 0;
    for (int index = -kLineSmoothing; index < kLineSmoothing; ++index) sum += raw[road.wrapIndex(index)];
    std::vector<float> line(raw.size());
    for (int index = 0; index < road.count(); ++index) {
        line[index] = static_cast<float>(sum / (2 * kLineSmoothing));
        sum += raw[road.wrapIndex(index + kLineSmoothing)] - raw[road.wrapIndex(index - kLineSmoothing)];
    }
    return line;
}

std::vector<float> drivenLine(const Road& road) {
    constexpr double kHeldRadius = 125;
    constexpr double kSlidRadius = 90;
    constexpr double kRecovery = 35;  // metres
    std::vector<float> line = idealLine(road, Turns(road));
    for (const Corner& corner : findCorners(road, kHeldRadius)) {
        for (int index = road.indexAt(corner.from); index < road.indexAt(corner.to + kRecovery); ++index) {
            if (!road.closed && index >= road.count()) break;
            const double at = index * road.segmentLength;
            const double share = ramp(corner.radius, kHeldRadius, kSlidRadius) *
                                 smoothstep(ramp(at, corner.from, mix(corner.apex, corner.to, 0.5))) *
                                 smoothstep(ramp(at, corner.to + kRecovery, corner.to));
            float& offset = line[road.wrapIndex(index)];
            offset = static_cast<float>(mix<double>(offset, 0, share));
        }
    }
    return line;
}

}  // namespace hairpin::road
