#include "road/generate/circuit_layout.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

#include "road/generate/circuit_outline.hpp"
#include "road/math/scalar.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

constexpr double kDegree = std::numbers::pi / 180;
constexpr double kHairpinTurn = 128 * kDegree;
constexpr double kKinkTurn = 30 * kDegree;
constexpr double kTurnPerPoint = 62 * kDegree;
constexpr double kSweeperRadius = 90;
/// A corner's first and last points lie this far out on the straights, which eases the curve in.
constexpr double kCornerLead = 22;
/// A spline is straight only between the middle two of four points in line, so a straight has a point near each end.
constexpr double kStraightPin = 45;
constexpr double kShortestStraight = 170;
constexpr double kChicaneStep = 42;
constexpr double kChicaneRoom = 2 * kStraightPin + 4 * kChicaneStep;
/// Corners closer than this share the point between them.
constexpr double kSharedPoint = 45;

Vec2 towards(Vec2 from, Vec2 to) {
    return (to - from) / length(to - from);
}

Vec2 leftOf(Vec2 heading) {
    return {-heading.y, heading.x};
}

double chooseRadius(double turn, Random& random) {
    if (turn > kHairpinTurn) return random.between(19, 27);
    if (turn < 2 * kKinkTurn) return random.between(140, 380);
    return random.chance(0.5) ? random.between(kSweeperRadius, 190) : random.between(28, 60);
}

/// From the entry to the exit of an arc that touches both sides of the vertex.
std::vector<CircuitPoint> roundCorner(const std::vector<Vec2>& outline, std::size_t vertex, Random& random) {
    const Vec2 corner = outline[vertex];
    const Vec2 before = outline[(vertex + outline.size() - 1) % outline.size()];
    const Vec2 after = outline[(vertex + 1) % outline.size()];
    const double turn = std::abs(turnAt(outline, vertex));
    const double reachPerRadius = sine(turn / 2) / cosine(turn / 2);
    const double room = std::min(length(corner - before), length(after - corner)) / 2;
    const double radius = std::min(chooseRadius(turn, random), (room - kCornerLead / 2) / reachPerRadius);
    const double reach = radius * reachPerRadius;
    const double lead = std::min(reach + kCornerLead, room);

    const Vec2 in = towards(before, corner);
    const Vec2 inwards = leftOf(in) * sign(turnAt(outline, vertex));
    std::vector<CircuitPoint> points{{corner - in * lead}};
    const int count = turn < kKinkTurn ? 0 : 1 + static_cast<int>(turn / kTurnPerPoint);
    for (int i = 0; i < count; ++i) {
        const double angle = turn * (i + 0.5) / count;
        points.push_back({corner + in * (radius * sine(angle) - reach) + inwards * (radius * (1 - cosine(angle)))});
    }
    points.push_back({corner + towards(corner, after) * lead});
    if (turn > kHairpinTurn) {
        points[points.size() / 2].note = kHairpinNote;
    } else if (radius >= kSweeperRadius && turn > 1.5 * kKinkTurn) {
        points[points.size() / 2].note = kSweeperNote;
    }
    return points;
}

void addChicane(Vec2 middle, Vec2 heading, Random& random, std::vector<CircuitPoint>& points) {
    const double depth = random.between(15, 22);
    const Vec2 aside = leftOf(heading) * (random.chance(0.5) ? depth : -depth);
    points.insert(points.end(), {{middle - heading * (2 * kChicaneStep)},
                                 {middle - heading * kChicaneStep},
                                 {middle + aside, 0, kChicaneNote},
                                 {middle + heading * kChicaneStep}});
}

}  // namespace

std::vector<CircuitPoint> layOutCircuit(const std::vector<Vec2>& outline, Random& random) {
    std::vector<std::vector<CircuitPoint>> corners;
    corners.reserve(outline.size());
    for (std::size_t i = 0; i < outline.size(); ++i) corners.push_back(roundCorner(outline, i, random));

    const Vec2 start = lerp(corners[0].back().position, corners[1].front().position, 0.45);
    std::vector<CircuitPoint> points{{start, 0, "start and finish"}};
    bool wantsChicane = random.chance(0.85);
    for (std::size_t i = 1; i <= corners.size(); ++i) {
        const std::vector<CircuitPoint>& corner = corners[i % corners.size()];
        const Vec2 from = points.back().position;
        const Vec2 to = corner.front().position;
        const double gap = length(to - from);
        if (gap > kShortestStraight) {
            const Vec2 heading = towards(from, to);
            if (i > 1) points.push_back({from + heading * kStraightPin});
            if (i > 1 && gap > kChicaneRoom && std::exchange(wantsChicane, false)) {
                addChicane(to - heading * (kStraightPin + 2 * kChicaneStep - kCornerLead), heading, random, points);
            }
            points.push_back({to - heading * kStraightPin});
        }
        const bool shared = gap < kSharedPoint;
        if (shared) points.back().position = lerp(from, to, 0.5);
        points.insert(points.end(), corner.begin() + (shared ? 1 : 0), corner.end());
    }
    points.push_back({points.back().position + towards(points.back().position, start) * kStraightPin});
    for (CircuitPoint& point : points) {
        // Adding 0 turns -0 into 0.
        point.position = {std::round(point.position.x - start.x) + 0.0, std::round(point.position.y - start.y) + 0.0};
    }
    return points;
}

}  // namespace hairpin::road
