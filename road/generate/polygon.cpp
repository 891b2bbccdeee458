#include "road/generate/polygon.hpp"

#include <algorithm>

#include "road/math/scalar.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

constexpr int kPlacingAttempts = 200;

/// On a site that is 1 wide.
CornerPolygon scatterCorners(int count, Random& random) {
    const double spacing = 1.7 / count;
    const double depth = random.between(0.5, 0.85);
    const double straight = random.between(0.45, 0.75);
    const double start = random.between(0, 1 - straight);
    CornerPolygon corners{{start, 0}, {start + straight, 0}};
    for (int attempt = 0; attempt < kPlacingAttempts && std::ssize(corners) < count; ++attempt) {
        const Vec2 place{random.unit(), random.between(spacing / 2, depth)};
        const auto crowds = [&](Vec2 corner) { return length(corner - place) < spacing; };
        if (std::none_of(corners.begin(), corners.end(), crowds)) corners.push_back(place);
    }
    return corners;
}

/// The travelling salesman's 2-opt: a tour that no reversal shortens has no crossings, and winds through the infield.
void untangle(CornerPolygon& tour) {
    constexpr double kLeastGain = 1e-9;
    for (bool improved = true; improved;) {
        improved = false;
        for (std::size_t i = 1; i < tour.size(); ++i) {
            for (std::size_t j = i + 2; j < tour.size(); ++j) {
                const Vec2 after = tour[(j + 1) % tour.size()];
                const double gain = length(tour[i + 1] - tour[i]) + length(after - tour[j]) -
                                    length(tour[j] - tour[i]) - length(after - tour[i + 1]);
                if (gain < kLeastGain) continue;
                std::reverse(&tour[i + 1], &tour[j] + 1);
                improved = true;
            }
        }
    }
}

}  // namespace

CornerPolygon scatteredPolygon(int corners, double perimeter, Random& random) {
    CornerPolygon polygon = scatterCorners(corners, random);
    untangle(polygon);
    double unscaled = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) unscaled += length(polygon[(i + 1) % polygon.size()] - polygon[i]);
    for (Vec2& corner : polygon) corner = corner * (perimeter / unscaled);
    return polygon;
}

double turnAt(const CornerPolygon& polygon, std::size_t vertex) {
    const Vec2 in = polygon[vertex] - polygon[(vertex + polygon.size() - 1) % polygon.size()];
    const Vec2 out = polygon[(vertex + 1) % polygon.size()] - polygon[vertex];
    return arcTangent2(cross(in, out), dot(in, out));
}

double windingOf(const CornerPolygon& polygon) {
    double left = 0;
    double right = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const double turn = turnAt(polygon, i);
        (turn > 0 ? left : right) += std::abs(turn);
    }
    return std::min(left, right);
}

std::vector<Pulley> roundCorners(const CornerPolygon& polygon, RadiusChooser chooseRadius, double straight,
                                 Random& random) {
    constexpr double kLeastTurn = 8 * kDegree;
    std::vector<Pulley> pulleys;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 in = polygon[i] - polygon[(i + polygon.size() - 1) % polygon.size()];
        const Vec2 out = polygon[(i + 1) % polygon.size()] - polygon[i];
        const double turn = turnAt(polygon, i);
        if (std::abs(turn) < kLeastTurn) continue;
        const double reachPerRadius = sine(std::abs(turn) / 2) / cosine(turn / 2);
        const double room = (std::min(length(in), length(out)) - straight) / 2;
        const double radius = std::min(chooseRadius(std::abs(turn), random), room / reachPerRadius);
        const Vec2 heading = in / length(in);
        const Vec2 entry = polygon[i] - heading * (radius * reachPerRadius);
        pulleys.push_back({entry + leftOf(heading) * (radius * sign(turn)), radius * sign(turn)});
    }
    return pulleys;
}

}  // namespace hairpin::road
