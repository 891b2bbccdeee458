#include <algorithm>
#include <numbers>
#include <utility>

#include "road/import/trace/trace.hpp"
#include "road/math/scalar.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

// How far each average reaches to either side, in steps.
constexpr int kCornerReach = 3;
constexpr int kStraightReach = 9;
constexpr int kWideningReach = 10;
constexpr int kHeightReach = 10;
/// Points added beyond each end; more than any filter here can feel.
constexpr std::ptrdiff_t kMargin = 128;

/// The wide average serves where it is within the first of these metres of the narrow one, and not past the second.
constexpr double kJitter = 1.2;
constexpr double kTrueBend = 2.5;
constexpr double kTightestRadius = 11;
constexpr double kSteepestSlope = 0.15;

/// A loop goes round again. An open line goes on as its own image, turned half round about its end.
std::vector<TracePoint> withMargins(const Trace& trace) {
    const std::ptrdiff_t count = std::ssize(trace.points);
    std::vector<TracePoint> all(count + 2 * kMargin);
    std::copy(trace.points.begin(), trace.points.end(), all.begin() + kMargin);
    const auto extend = [&](std::ptrdiff_t end, std::ptrdiff_t by) {
        const TracePoint& image = all[end - by];
        all[end + by] = trace.closed ? all[end + by - sign(by) * count]
                                     : TracePoint{all[end].position * 2 - image.position,
                                                  all[end].height * 2 - image.height, all[end].source};
    };
    for (std::ptrdiff_t by = 1; by <= kMargin; ++by) {
        extend(kMargin, -by);
        extend(kMargin + count - 1, by);
    }
    return all;
}

template <typename Value, typename Filter>
void applyFilter(Trace& trace, Value TracePoint::*member, Filter filter) {
    std::vector<Value> values;
    for (const TracePoint& point : withMargins(trace)) values.push_back(point.*member);
    values = filter(values);
    for (std::size_t i = 0; i < trace.points.size(); ++i) trace.points[i].*member = values[i + kMargin];
}

/// Three moving averages in a row, which are close to a Gaussian blur.
template <typename Value>
std::vector<Value> blurred(std::vector<Value> values, int reach) {
    std::vector<Value> sums(values.size() + 1);
    for (int pass = 0; pass < 3; ++pass) {
        for (std::size_t i = 0; i < values.size(); ++i) sums[i + 1] = sums[i] + values[i];
        for (std::size_t i = reach; i + reach < values.size(); ++i) {
            values[i] = (sums[i + reach + 1] - sums[i - reach]) / (2 * reach + 1);
        }
    }
    return values;
}

/// Adds back the smooth part of what `moved` has lost of `original`.
std::vector<Vec2> drawnBackTo(const std::vector<Vec2>& original, std::vector<Vec2> moved, int reach) {
    std::vector<Vec2> lost(moved.size());
    for (std::size_t i = 0; i < moved.size(); ++i) lost[i] = original[i] - moved[i];
    lost = blurred(std::move(lost), reach);
    for (std::size_t i = 0; i < moved.size(); ++i) moved[i] = moved[i] + lost[i];
    return moved;
}

/// A blur alone would shrink every bend. Straights get a wide one, and corners one that keeps their shape.
std::vector<Vec2> withoutJitter(const std::vector<Vec2>& line) {
    std::vector<Vec2> narrow = drawnBackTo(line, blurred(line, kCornerReach), kCornerReach);
    const std::vector<Vec2> wide = drawnBackTo(line, blurred(line, kStraightReach), kStraightReach);
    std::vector<double> apart(line.size());
    for (std::size_t i = 0; i < line.size(); ++i) apart[i] = length(narrow[i] - wide[i]);
    apart = blurred(std::move(apart), 2 * kCornerReach);
    for (std::size_t i = 0; i < line.size(); ++i) {
        narrow[i] = lerp(wide[i], narrow[i], smoothstep(ramp(apart[i], kJitter, kTrueBend)));
    }
    return narrow;
}

/// The mean of following the values forwards and backwards, by `most` at a step: a jump is spread to both sides.
std::vector<double> rateLimited(const std::vector<double>& values, double most) {
    std::vector<double> result = values;
    for (std::size_t i = 1; i < values.size(); ++i) result[i] = approach(result[i - 1], values[i], most);
    double backwards = values.back();
    for (std::size_t i = values.size(); i-- > 0;) {
        backwards = approach(backwards, values[i], most);
        result[i] = (result[i] + backwards) / 2;
    }
    return result;
}

/// Limits how fast the heading turns, and eases the line back onto its course. Turning on the spot becomes a loop.
std::vector<Vec2> withWideCorners(const std::vector<Vec2>& line) {
    constexpr double kFullTurn = 2 * std::numbers::pi;
    std::vector<double> headings;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double heading = arcTangent2(line[i].y - line[i - 1].y, line[i].x - line[i - 1].x);
        const double turns = headings.empty() ? 0 : std::round((headings.back() - heading) / kFullTurn);
        headings.push_back(heading + turns * kFullTurn);
    }
    headings = rateLimited(headings, Trace::kStep / kTightestRadius);
    std::vector<Vec2> widened{line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 direction{cosine(headings[i - 1]), sine(headings[i - 1])};
        widened.push_back(widened.back() + direction * length(line[i] - line[i - 1]));
    }
    return drawnBackTo(line, std::move(widened), kWideningReach);
}

std::vector<double> withGentleSlopes(const std::vector<double>& heights) {
    return blurred(rateLimited(heights, kSteepestSlope * Trace::kStep), kHeightReach);
}

/// A follower that is still behind when its margin runs out leaves a step where a loop's ends meet. This takes the
/// mean of cutting each peak and filling each dip to the steepest slope, right round the loop.
void evenOutRoundLoop(std::vector<TracePoint>& points) {
    constexpr double kMostRise = kSteepestSlope * Trace::kStep;
    const std::size_t count = points.size();
    std::vector<double> cut(count);
    std::transform(points.begin(), points.end(), cut.begin(), [](const TracePoint& point) { return point.height; });
    std::vector<double> filled = cut;
    for (const std::size_t step : {std::size_t{1}, count - 1}) {
        for (std::size_t done = 0, at = 0; done < 2 * count; ++done) {
            const std::size_t from = std::exchange(at, (at + step) % count);
            cut[at] = std::min(cut[at], cut[from] + kMostRise);
            filled[at] = std::max(filled[at], filled[from] - kMostRise);
        }
    }
    for (std::size_t i = 0; i < count; ++i) points[i].height = (cut[i] + filled[i]) / 2;
}

}  // namespace

Trace drivable(Trace trace) {
    // Easing a line back tightens its corners a little, so widening is repeated.
    for (const auto filter : {withoutJitter, withWideCorners, withWideCorners, withWideCorners}) {
        applyFilter(trace, &TracePoint::position, filter);
        trace = evenlySpaced(trace);
    }
    applyFilter(trace, &TracePoint::height, withGentleSlopes);
    constexpr double kRounding = 1e-6;
    const double seam = std::abs(trace.points.front().height - trace.points.back().height);
    if (trace.closed && seam > kSteepestSlope * Trace::kStep + kRounding) {
        evenOutRoundLoop(trace.points);
        applyFilter(trace, &TracePoint::height, [](const auto& heights) { return blurred(heights, kHeightReach); });
    }
    return trace;
}

}  // namespace hairpin::road
