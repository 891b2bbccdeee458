#include "road/build/ideal_line.hpp"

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

}  // namespace hairpin::road
