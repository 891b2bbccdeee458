#include "road/spline/arc_length_table.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "road/math/scalar.hpp"

namespace hairpin::road {
namespace {

constexpr double kMetresPerSample = 2;
constexpr double kFewestSamples = 8;
constexpr double kMostSamples = 1024;
constexpr double kDistanceTolerance = 1e-5;
constexpr int kMostRefinements = 40;

/// Three-point Gauss-Legendre quadrature of the speed.
double lengthBetween(const CubicBezier& piece, double from, double to) {
    constexpr double kNode = 0.7745966692414834;  // the square root of 3/5
    const double half = (to - from) / 2;
    const auto speed = [&](double node) { return length(piece.velocity(from + half + half * node)); };
    return half * (5 * speed(-kNode) + 8 * speed(0) + 5 * speed(kNode)) / 9;
}

int samplesFor(const CubicBezier& piece) {
    const double controlPolygon = length(piece.startHandle - piece.start) +
                                  length(piece.endHandle - piece.startHandle) + length(piece.end - piece.endHandle);
    return static_cast<int>(std::clamp(controlPolygon / kMetresPerSample, kFewestSamples, kMostSamples));
}

/// The t that lies `distance` beyond `from`, by Newton's method. Where the curve all but stops, a step may leave the
/// interval; then it is halved instead.
double advance(const CubicBezier& piece, double from, double to, double guess, double distance) {
    double low = from;
    double high = to;
    double t = guess;
    for (int i = 0; i < kMostRefinements; ++i) {
        const double excess = lengthBetween(piece, from, t) - distance;
        const double next = t - excess / length(piece.velocity(t));
        (excess > 0 ? high : low) = t;
        const bool inside = next >= low && next <= high;
        if (std::abs(excess) < kDistanceTolerance) return inside ? next : t;
        t = inside ? next : (low + high) / 2;
    }
    return t;
}

}  // namespace

ArcLengthTable::ArcLengthTable(const Path& path) : samples_(1) {
    assert(!path.pieces.empty());
    for (int index = 0; index < path.count(); ++index) {
        const CubicBezier& piece = path.pieces[index];
        const int samples = samplesFor(piece);
        double from = 0;
        for (int i = 1; i <= samples; ++i) {
            const double to = static_cast<double>(i) / samples;
            samples_.push_back({index + to, length() + lengthBetween(piece, from, to)});
            from = to;
        }
    }
}

double ArcLengthTable::distanceAt(const Path& path, double u) const {
    assert(samples_.back().u == path.count() && "the path that the table was made from");
    if (u <= 0) return 0;
    if (u >= path.count()) return length();
    const Sample& before =
        *(std::partition_point(samples_.begin(), samples_.end(), [u](const Sample& sample) { return sample.u <= u; }) -
          1);
    const int piece = path.pieceAt(u);
    return before.distance + lengthBetween(path.pieces[piece], before.u - piece, u - piece);
}

double ArcLengthTable::parameterAt(const Path& path, double distance) const {
    assert(samples_.back().u == path.count() && "the path that the table was made from");
    if (!(distance > 0)) return 0;
    if (distance >= length()) return path.count();
    const auto after = std::partition_point(samples_.begin(), samples_.end(),
                                            [distance](const Sample& sample) { return sample.distance <= distance; });
    const Sample& before = *(after - 1);
    const int piece = path.pieceAt(before.u);
    const double from = before.u - piece;
    const double to = after->u - piece;
    const double guess = mix(from, to, ramp(distance, before.distance, after->distance));
    return piece + advance(path.pieces[piece], from, to, guess, distance - before.distance);
}

}  // namespace hairpin::road
