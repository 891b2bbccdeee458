#include "road/import/trace/laps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "road/import/trace/repeats.hpp"

namespace hairpin::road {
namespace {

// Lengths are in metres for a line at least kFullSize across, and shrink with a smaller one, such as a model.
constexpr double kFullSize = 300;
/// A receiver's errors do not shrink with the circuit.
constexpr double kSmallestMeasuredUnit = 0.6;
constexpr double kLapsApart = 20;
constexpr auto kShortestLap = static_cast<std::size_t>(100 / Trace::kStep);
/// Smoothing copes with a shorter run-on, and roads may merge for as long by chance.
constexpr auto kShortestRunOn = static_cast<std::size_t>(44 / Trace::kStep);
constexpr double kMostSamples = 300'000;

/// Laps differ in length by up to this share.
constexpr double kLapSpread = 0.15;
/// What may lie off the lap: as a share of the lap for a run-in, and of what is repeated for a session.
constexpr double kLongestRunIn = 0.25;
constexpr double kLongestErrands = 0.75;

/// A spiral keeps this far to one side of its last turn. Over part of a lap, so may a driver or a receiver.
constexpr double kSpiralPitch = 5;
constexpr double kWidestRunOn = 9;
/// A helix gains this much height in a turn, and this slope, which for a recording must outrun a barometer's drift.
constexpr double kHelixRise = 4;
constexpr double kHelixSlope = 0.005;
constexpr double kRecordedHelixSlope = 0.02;

/// The two ends of a lap are joined over this many times the gap between them.
constexpr double kSeamEase = 6;

class LapSearch {
public:
    LapSearch(const Trace& trace, LineOrigin origin, double unit)
        : origin_(origin),
          unit_(unit),
          samples_(evenlySpaced(trace, std::max(Trace::kStep * unit, trace.length() / kMostSamples)).points),
          step_(trace.length() / static_cast<double>(samples_.size() - 1)),
          repeats_(repeatsOf(samples_, kLapsApart * unit, kShortestLap)) {}

    /// Where the best lap begins and ends.
    std::optional<Repeat> seam() const {
        if (repeats_.empty()) return std::nullopt;
        std::vector<Repeat> byPeriod = repeats_;
        std::ranges::stable_sort(byPeriod, {}, &Repeat::period);
        // Stretches that lie side by side within a lap can outnumber a short run-on, which comes last.
        for (const std::size_t period : {byPeriod[byPeriod.size() / 2].period(), repeats_.back().period()}) {
            const std::vector<Repeat> lapped = repeatsEvery(static_cast<double>(period));
            if (coversTheLine(lapped, period) && !spirals(lapped, period)) return bestSeam(lapped);
        }
        return std::nullopt;
    }

    double metresTo(std::size_t sample) const { return static_cast<double>(sample) * step_; }

private:
    std::vector<Repeat> repeatsEvery(double period) const {
        std::vector<Repeat> lapped;
        std::ranges::copy_if(repeats_, std::back_inserter(lapped), [&](const Repeat& repeat) {
            return std::abs(static_cast<double>(repeat.period()) - period) <= kLapSpread * period;
        });
        return lapped;
    }

    bool coversTheLine(std::span<const Repeat> lapped, std::size_t period) const {
        const auto elsewhere = static_cast<double>(samples_.size()) - static_cast<double>(period + lapped.size());
        if (2 * lapped.size() >= period && elsewhere <= kLongestErrands * static_cast<double>(lapped.size()))
            return true;
        if (elsewhere > kLongestRunIn * static_cast<double>(period)) return false;
        const bool startsOnLap = lapped.front().earlier <= 1;
        const bool endsOnLap = lapped.back().later + 1 == samples_.size();
        const bool longEnough = lapped.size() > kShortestRunOn;
        if (startsOnLap && endsOnLap) return longEnough || (origin_ == LineOrigin::Drawn && lapped.back().earlier > 0);
        const bool endsMeet = length(samples_.back().position - samples_.front().position) < kLapsApart * unit_;
        return (startsOnLap || endsOnLap) && longEnough && !endsMeet;
    }

    bool spirals(std::span<const Repeat> lapped, std::size_t period) const {
        double left = 0;
        double rise = 0;
        for (const Repeat& repeat : lapped) {
            left += repeat.left;
            rise += samples_[repeat.later].height - samples_[repeat.earlier].height;
        }
        const auto count = static_cast<double>(lapped.size());
        const double slope = origin_ == LineOrigin::Recorded ? kRecordedHelixSlope : kHelixSlope;
        return std::abs(left) / count > (2 * lapped.size() >= period ? kSpiralPitch : kWidestRunOn) * unit_ ||
               std::abs(rise) / count > std::max(kHelixRise * unit_, slope * metresTo(period));
    }

    /// The lap that others follow most closely, so not one through the pits, cut where its ends meet best.
    Repeat bestSeam(std::span<const Repeat> lapped) const {
        std::vector<double> strayed(samples_.size(), kLapsApart * unit_);
        for (const Repeat& repeat : lapped) {
            for (const std::size_t i : {repeat.earlier, repeat.later})
                strayed[i] = std::min(strayed[i], std::abs(repeat.left));
        }
        std::partial_sum(strayed.begin(), strayed.end(), strayed.begin());
        return std::ranges::min(lapped, {}, [&](const Repeat& repeat) {
            const double mean =
                (strayed[repeat.later] - strayed[repeat.earlier]) / static_cast<double>(repeat.period());
            return mean + std::abs(repeat.left) + std::max(0.0, std::abs(repeat.ahead) - step_);
        });
    }

    LineOrigin origin_;
    double unit_;
    std::vector<TracePoint> samples_;
    double step_;
    std::vector<Repeat> repeats_;
};

double sizeOf(const Trace& trace) {
    const auto extent = [&](double Vec2::*axis) {
        const auto [low, high] =
            std::ranges::minmax(trace.points, {}, [&](const TracePoint& point) { return point.position.*axis; });
        return high.position.*axis - low.position.*axis;
    };
    return length({extent(&Vec2::x), extent(&Vec2::y)});
}

/// The first and last of the trace's points that make one lap, from the first at or after `start`.
std::pair<std::size_t, std::size_t> pointsOfLap(const Trace& trace, double start, double lap, double seamGap) {
    std::vector<double> along{0};
    for (std::size_t i = 1; i < trace.points.size(); ++i)
        along.push_back(along.back() + length(trace.points[i].position - trace.points[i - 1].position));
    const std::size_t first = std::lower_bound(along.begin(), along.end() - 1, start) - along.begin();
    std::size_t last = first;
    for (; last + 1 < along.size(); ++last) {
        const double room = std::max(kSeamEase * seamGap, (along[last + 1] - along[last]) / 4);
        if (along[last + 1] + room > along[first] + lap) break;
    }
    return {first, last};
}

}  // namespace

bool keepOneLap(std::vector<Waypoint>& points, LineOrigin origin, double scale, Diagnostics& diagnostics) {
    constexpr double kSmallestLine = 1e-3;
    const bool drawn = origin == LineOrigin::Drawn;
    const Trace trace = drawn ? traceOf(points, false) : withoutCrowds(traceOf(points, false));
    const double size = sizeOf(trace);
    if (size < kSmallestLine) return false;
    const double unit = drawn ? std::min(size / kFullSize, std::max(1.0, 1 / scale))
                              : std::clamp(size / kFullSize, kSmallestMeasuredUnit, 1.0);
    const LapSearch search(trace, origin, unit);
    const std::optional<Repeat> seam = search.seam();
    if (!seam) return false;

    const double lap = search.metresTo(seam->period()) - seam->ahead;
    const auto [first, last] = pointsOfLap(trace, search.metresTo(seam->earlier), lap, std::abs(seam->left));
    if (last < first + 2) return false;
    diagnostics.warning(
        points.front().source,
        fmt::format("this line is {:.2f} laps long, and one lap is read; to drive all of it, add --open",
                    trace.length() / lap));
    const Vec2 start = points.front().position;
    points = {points.begin() + trace.points[first].fix, points.begin() + trace.points[last].fix + 1};
    std::ranges::rotate(points, std::ranges::min_element(
                                    points, {}, [&](const Waypoint& point) { return length(point.position - start); }));
    return true;
}

}  // namespace hairpin::road
