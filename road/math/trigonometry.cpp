#include "road/math/trigonometry.hpp"

#include <array>
#include <cassert>
#include <cmath>
#include <numbers>

namespace hairpin::road {
namespace {

using std::numbers::pi;

// π/2 in two parts. The first has only 33 significant bits, so that its multiples are exact (Cody and Waite).
constexpr double kQuarterTurnHigh = 0x1.921fb544p+0;
constexpr double kQuarterTurnLow = 0x1.0b4611a626331p-34;

constexpr int kSeriesTerms = 9;
using Series = std::array<double, kSeriesTerms>;

/// 1/n!, -1/(n+2)!, 1/(n+4)!, ... for n of 0 or 1.
constexpr Series alternatingFactorials(int n) {
    Series series{};
    double term = 1;
    for (double& coefficient : series) {
        coefficient = term;
        term /= -(n + 1) * (n + 2);
        n += 2;
    }
    return series;
}

constexpr Series kCosineSeries = alternatingFactorials(0);
constexpr Series kSineSeries = alternatingFactorials(1);
constexpr Series kArcTangentSeries{1, -1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9, -1.0 / 11, 1.0 / 13, -1.0 / 15, 1.0 / 17};
/// Below this, the terms left out of kArcTangentSeries are smaller than a rounding error.
constexpr double kSmallTangent = 0.125;

double sumEvenPowers(const Series& series, double x) {
    double sum = 0;
    for (int i = kSeriesTerms - 1; i >= 0; --i) sum = sum * (x * x) + series[i];
    return sum;
}

double sineAhead(double radians, double quarterTurnsAhead) {
    const double quarters = std::floor(radians * (2 / pi) + 0.5);
    const double rest = (radians - quarters * kQuarterTurnHigh) - quarters * kQuarterTurnLow;
    const double ahead = quarters + quarterTurnsAhead;
    const double quadrant = ahead - 4 * std::floor(ahead / 4);
    const bool even = quadrant == 0 || quadrant == 2;
    const double value = even ? rest * sumEvenPowers(kSineSeries, rest) : sumEvenPowers(kCosineSeries, rest);
    return quadrant < 2 ? value : -value;
}

/// For a tangent from 0 to 1. Halves the angle until the series converges quickly.
double arcTangent(double tangent) {
    assert(!(tangent < 0 || tangent > 1));
    double scale = 1;
    while (tangent > kSmallTangent) {
        tangent /= 1 + std::sqrt(1 + tangent * tangent);
        scale *= 2;
    }
    return scale * tangent * sumEvenPowers(kArcTangentSeries, tangent);
}

}  // namespace

double sine(double radians) {
    return sineAhead(radians, 0);
}

double cosine(double radians) {
    return sineAhead(radians, 1);
}

double arcTangent2(double y, double x) {
    if (x == 0 && y == 0) return 0;
    const double across = std::abs(x);
    const double up = std::abs(y);
    const double acute = up <= across ? arcTangent(up / across) : pi / 2 - arcTangent(across / up);
    const double angle = x < 0 ? pi - acute : acute;
    return y < 0 ? -angle : angle;
}

}  // namespace hairpin::road
