#include "road/generate/outlines.hpp"

#include <algorithm>

#include "road/generate/polygon.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

constexpr double kHairpinTurn = 128 * kDegree;
constexpr double kGentleTurn = 60 * kDegree;

double mixedRadius(double turn, Random& random) {
    if (turn > kHairpinTurn) return random.between(21, 29);
    if (turn < kGentleTurn) return random.between(140, 380);
    return random.chance(0.5) ? random.between(90, 190) : random.between(32, 60);
}

double flowingRadius(double turn, Random& random) {
    if (turn > kHairpinTurn) return random.between(28, 50);
    return turn < kGentleTurn ? random.between(110, 240) : random.between(55, 120);
}

double bowlRadius(double turn, Random& random) {
    return turn < kGentleTurn ? random.between(220, 380) : random.between(110, 200);
}

double coasterRadius(double turn, Random& random) {
    return turn < kGentleTurn ? random.between(100, 160) : random.between(52, 90);
}

double streetRadius(double turn, Random& random) {
    return turn < kGentleTurn || random.chance(0.2) ? random.between(55, 95) : random.between(27, 36);
}

/// Empty unless it has bends both ways, of `winding` radians at least.
CornerPolygon windingPolygon(int fewestCorners, double shortestPerimeter, double winding, Random& random) {
    const int corners = fewestCorners + random.below(3);
    const double perimeter = shortestPerimeter * random.between(1, 1.3);
    const CornerPolygon polygon = scatteredPolygon(corners, perimeter, random);
    return windingOf(polygon) > winding ? polygon : CornerPolygon();
}

/// Steps aside and back, near the end of a side with room for it. The first side is left straight.
void addChicane(CornerPolygon& polygon, double step, double depth, Random& random) {
    constexpr double kClearOfCorner = 130;
    const double aside = random.chance(0.5) ? depth : -depth;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        const Vec2 side = polygon[i] - polygon[i - 1];
        if (length(side) < 2 * (step + kClearOfCorner)) continue;
        const Vec2 heading = side / length(side);
        const Vec2 middle = polygon[i] - heading * (kClearOfCorner + step);
        polygon.insert(polygon.begin() + static_cast<std::ptrdiff_t>(i),
                       {middle - heading * step, middle + leftOf(heading) * aside, middle + heading * step});
        return;
    }
}

/// Turns one square corner into three quarters of a circle the other way, which passes over its own way in.
/// Without such a corner, no pulleys are left.
void addLoop(const CornerPolygon& polygon, std::vector<Pulley>& pulleys) {
    for (std::size_t i = 2; i + 1 < polygon.size() && pulleys.size() == polygon.size(); ++i) {
        if (std::abs(std::abs(turnAt(polygon, i)) - 95 * kDegree) > 20 * kDegree) continue;
        pulleys[i] = {polygon[i] * 2 - pulleys[i].centre, -pulleys[i].radius};
        return;
    }
    pulleys.clear();
}

/// Corners that fan out from the origin, near and far by turns. The first and the last lie on the crossing straights.
void addLobe(CornerPolygon& polygon, double fromAngle, double toAngle, Random& random) {
    const int corners = 4 + random.below(4);
    const double size = random.between(380, 760);
    const int dent = 1 + random.below(corners - 2);
    for (int i = 0; i < corners; ++i) {
        const double angle = fromAngle + (toAngle - fromAngle) * i / (corners - 1);
        const bool near = i == 0 || i + 1 == corners || (i == dent && corners > 4);
        const double reach = size * (near ? random.between(0.5, 0.8) : random.between(0.9, 1.3));
        polygon.push_back(Vec2{cosine(angle), sine(angle)} * reach);
    }
}

/// Hairpins that turn left and right by turns, from `first`, each `step` on from the last and a `rung` to the side.
void addLadder(std::vector<Pulley>& pulleys, int count, Vec2 first, Vec2 step, double rung, Random& random) {
    for (int i = 0; i < count; ++i) {
        const double radius = random.between(20, std::max(22.0, 0.33 * std::abs(step.y)));
        const double across = random.between(-35, 35) + (i % 2 == 0 ? 0 : rung);
        pulleys.push_back({first + step * i + Vec2{across, 0}, i % 2 == 0 ? radius : -radius});
    }
}

}  // namespace

std::vector<Pulley> parkOutline(Random& random) {
    CornerPolygon polygon = windingPolygon(11, 3700, 2.8, random);
    addChicane(polygon, 60, 24, random);
    return roundCorners(polygon, mixedRadius, 24, random);
}

std::vector<Pulley> bowlOutline(Random& random) {
    const bool loops = random.chance(0.7);
    const CornerPolygon polygon = windingPolygon(6, loops ? 3300 : 4000, loops ? 0.3 : 1.0, random);
    std::vector<Pulley> pulleys = roundCorners(polygon, bowlRadius, 90, random);
    if (loops) addLoop(polygon, pulleys);
    return pulleys;
}

std::vector<Pulley> passOutline(Random& random) {
    const int up = 3 + 2 * random.below(3);
    const int down = 3 + 2 * random.below(2);
    const double top = std::max(up, down) * random.between(52, 85);
    const double width = random.between(600, 1000);
    const Vec2 foot{0, 24};
    const Vec2 upStep{random.between(-60, 90), top / (up - 1)};
    const Vec2 downStep{random.between(-60, 110), -top / (down - 1)};
    const Vec2 valley{-width, random.between(-20, 40)};
    const Vec2 lip = valley - downStep * (down - 1);
    const Vec2 shoulder = foot + upStep * (up - 1);

    std::vector<Pulley> pulleys;
    addLadder(pulleys, up, foot, upStep, -random.between(140, 230), random);
    for (const double along : {0.27, 0.5, 0.73}) {
        const bool outer = along != 0.5;
        const double radius = random.between(70, 120);
        const double north = outer ? random.between(150, 260) - radius : random.between(60, 130) + radius;
        if (outer || random.chance(0.6))
            pulleys.push_back({lerp(shoulder, lip, along) + Vec2{0, north}, outer ? radius : -radius});
    }
    addLadder(pulleys, down, lip, downStep, random.between(140, 240), random);
    // The valley comes first, to hold the start.
    std::rotate(pulleys.begin(), pulleys.end() - 1, pulleys.end());
    return pulleys;
}

std::vector<Pulley> eightOutline(Random& random) {
    const double spread = random.between(35, 68) * kDegree;
    CornerPolygon polygon;
    addLobe(polygon, -spread, spread, random);
    addLobe(polygon, std::numbers::pi + spread, std::numbers::pi - spread, random);
    return roundCorners(polygon, flowingRadius, 30, random);
}

std::vector<Pulley> coasterOutline(Random& random) {
    const bool loops = random.chance(0.85);
    const CornerPolygon polygon = windingPolygon(7, loops ? 3700 : 4200, loops ? 0.8 : 1.6, random);
    std::vector<Pulley> pulleys = roundCorners(polygon, coasterRadius, 70, random);
    if (loops) addLoop(polygon, pulleys);
    return pulleys;
}

std::vector<Pulley> streetOutline(Random& random) {
    constexpr double kLeastStep = 95;
    // Two skylines, back to back: each avenue joins the street before it to the one after.
    const auto skyline = [&](int blocks, double width, double nearest, double farthest) {
        CornerPolygon corners;
        double y = random.between(nearest, farthest);
        for (int i = 0; i < blocks; ++i) {
            const double slant = random.chance(0.25) ? random.between(30, 60) : 0;
            const double end = i + 1 < blocks ? width * (i + random.between(0.75, 1.3)) / blocks : width;
            corners.push_back({corners.empty() ? 0 : corners.back().x + 2 * slant, y});
            corners.push_back({end, y});
            const double last = y;
            while (std::abs(y - last) < kLeastStep) y = random.between(nearest, farthest);
        }
        return corners;
    };
    const double width = random.between(750, 1050);
    CornerPolygon polygon = skyline(2, width, -300, -40);
    const CornerPolygon north = skyline(3 + random.below(3), width, 60, 420);
    polygon.insert(polygon.end(), north.rbegin(), north.rend());
    return roundCorners(polygon, streetRadius, 30, random);
}

std::vector<Pulley> rallyOutline(Random& random) {
    CornerPolygon polygon = windingPolygon(15, 3300, 4.5, random);
    return roundCorners(polygon, flowingRadius, 24, random);
}

std::vector<Pulley> cornicheOutline(Random& random) {
    CornerPolygon polygon = windingPolygon(12, 3900, 3, random);
    addChicane(polygon, 120, 55, random);
    return roundCorners(polygon, flowingRadius, 24, random);
}

}  // namespace hairpin::road
