#include "road/spline/monotone_curve.hpp"

#include <algorithm>
#include <utility>

#include "road/math/scalar.hpp"

namespace hairpin::road {
namespace {

/// Fritsch and Butland's slope: a weighted harmonic mean of the slopes on either side, and level at a peak or trough.
/// It is at most three times the gentler one, which is what keeps a cubic from overshooting.
double monotoneSlope(const Knot& before, const Knot& knot, const Knot& after) {
    const double gapBefore = knot.distance - before.distance;
    const double gapAfter = after.distance - knot.distance;
    const double slopeBefore = (knot.value - before.value) / gapBefore;
    const double slopeAfter = (after.value - knot.value) / gapAfter;
    if (!(slopeBefore * slopeAfter > 0)) return 0;
    const double weightBefore = gapBefore + 2 * gapAfter;
    const double weightAfter = 2 * gapBefore + gapAfter;
    return (weightBefore + weightAfter) / (weightBefore / slopeBefore + weightAfter / slopeAfter);
}

/// Adds two knots of the lap before and two of the lap after: as many as shape the pieces across the start line.
std::vector<Knot> withNeighbouringLaps(const std::vector<Knot>& knots, double lap) {
    const int count = static_cast<int>(knots.size());
    std::vector<Knot> extended;
    for (int i = -2; i < count + 2; ++i) {
        const int laps = (i + 2 * count) / count - 2;
        const Knot& knot = knots[i - laps * count];
        extended.push_back({knot.distance + laps * lap, knot.value});
    }
    return extended;
}

}  // namespace

MonotoneCurve::MonotoneCurve(std::vector<Knot> knots, std::optional<double> lap) : knots_(std::move(knots)) {
    if (knots_.empty()) knots_.emplace_back();
    for (Knot& knot : knots_) {
        if (lap && knot.distance >= *lap) knot.distance -= *lap;
    }
    std::stable_sort(knots_.begin(), knots_.end(),
                     [](const Knot& a, const Knot& b) { return a.distance < b.distance; });
    const auto coincide = [](const Knot& a, const Knot& b) { return a.distance == b.distance; };
    knots_.erase(std::unique(knots_.begin(), knots_.end(), coincide), knots_.end());
    if (lap) knots_ = withNeighbouringLaps(knots_, *lap);

    double leaving = 0;
    for (std::size_t i = 1; i < knots_.size(); ++i) {
        const Knot& from = knots_[i - 1];
        const Knot& to = knots_[i];
        const double arriving = i + 1 < knots_.size() ? monotoneSlope(from, to, knots_[i + 1]) : 0;
        pieces_.push_back(hermite(from.value, leaving, to.value, arriving, to.distance - from.distance));
        leaving = arriving;
    }
}

double MonotoneCurve::at(double distance) const {
    const auto after = std::partition_point(knots_.begin(), knots_.end(),
                                            [distance](const Knot& knot) { return knot.distance <= distance; });
    if (after == knots_.begin()) return knots_.front().value;
    if (after == knots_.end()) return knots_.back().value;
    const auto before = after - 1;
    return pieces_[before - knots_.begin()].point(ramp(distance, before->distance, after->distance));
}

}  // namespace hairpin::road
