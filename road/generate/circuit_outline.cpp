#include "road/generate/circuit_outline.hpp"

#include <algorithm>

#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

constexpr int kFewestCorners = 10;
constexpr int kMostCorners = 14;
/// In the width of the site, as are the other lengths until the outline is scaled.
constexpr double kCornerSpacing = 0.13;
constexpr int kPlacingAttempts = 200;

std::vector<Vec2> scatterCorners(Random& random) {
    const double depth = random.between(0.45, 0.8);
    const double straight = random.between(0.5, 0.75);
    const double start = random.between(0, 1 - straight);
    const int count = kFewestCorners + random.below(kMostCorners - kFewestCorners + 1);
    std::vector<Vec2> corners{{start, 0}, {start + straight, 0}};
    for (int attempt = 0; attempt < kPlacingAttempts && std::ssize(corners) < count; ++attempt) {
        const Vec2 place{random.unit(), random.between(kCornerSpacing / 2, depth)};
        const auto crowds = [&](Vec2 corner) { return length(corner - place) < kCornerSpacing; };
        if (std::none_of(corners.begin(), corners.end(), crowds)) corners.push_back(place);
    }
    return corners;
}

/// The travelling salesman's 2-opt: a tour that no reversal shortens has no crossings, and winds through the infield.
void untangle(std::vector<Vec2>& tour) {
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

std::vector<Vec2> randomOutline(double perimeter, Random& random) {
    std::vector<Vec2> outline = scatterCorners(random);
    untangle(outline);
    double unscaled = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) unscaled += length(outline[(i + 1) % outline.size()] - outline[i]);
    const double mirror = random.chance(0.5) ? -1 : 1;
    for (Vec2& corner : outline) corner = Vec2{corner.x * mirror, corner.y} * (perimeter / unscaled);
    return outline;
}

double turnAt(const std::vector<Vec2>& outline, std::size_t vertex) {
    const Vec2 in = outline[vertex] - outline[(vertex + outline.size() - 1) % outline.size()];
    const Vec2 out = outline[(vertex + 1) % outline.size()] - outline[vertex];
    return arcTangent2(cross(in, out), dot(in, out));
}

}  // namespace hairpin::road
