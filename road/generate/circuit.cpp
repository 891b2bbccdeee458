#include "road/generate/circuit.hpp"

#include <array>
#include <numbers>

#include "road/build/build_road.hpp"
#include "road/build/corners.hpp"
#include "road/check/crossings.hpp"
#include "road/generate/circuit_outline.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

constexpr double kShortestCircuit = 2500;
constexpr double kLongestCircuit = 5000;
constexpr std::size_t kFewestCircuitPoints = 15;
constexpr std::size_t kMostCircuitPoints = 60;
constexpr double kTightestCircuitRadius = 15;
/// Between the edges of two parts of the road: room for both run-offs and some scenery.
constexpr double kCircuitClearance = 26;
/// Of straight road on each side of the start line.
constexpr int kStartStraight = 130;

constexpr std::array kFirstNames{"Kestrel", "Amber",  "Heron",   "Copper", "Juniper", "Osprey", "Saffron", "Flint",
                                 "Marten",  "Indigo", "Bramble", "Comet",  "Lantern", "Otter",  "Quartz",  "Zephyr"};
constexpr std::array kSecondNames{"Ring", "Park", "Ridge", "Heights", "Loop", "Raceway", "Hollow", "Circuit"};

/// Corners both ways make a circuit; without them it is a blob.
bool windsEnough(const std::vector<Vec2>& outline) {
    constexpr double kLeastTurnEachWay = 2.8;
    double left = 0;
    double right = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const double turn = turnAt(outline, i);
        (turn > 0 ? left : right) += std::abs(turn);
    }
    return std::min(left, right) > kLeastTurnEachWay;
}

bool hasVariety(const std::vector<CircuitPoint>& points) {
    const auto has = [&](std::string_view note) {
        return std::any_of(points.begin(), points.end(), [&](const CircuitPoint& point) { return point.note == note; });
    };
    return points.size() >= kFewestCircuitPoints && points.size() <= kMostCircuitPoints && has(kHairpinNote) &&
           has(kSweeperNote);
}

bool isRaceable(const Road& road) {
    constexpr double kStraightCurvature = 1e-4;
    for (int i = -kStartStraight; i <= kStartStraight; ++i) {
        if (std::abs(road.curvature(i)) > kStraightCurvature) return false;
    }
    return road.length() >= kShortestCircuit && road.length() <= kLongestCircuit &&
           findCorners(road, kTightestCircuitRadius).empty() && findCrossings(road, kCircuitClearance).empty();
}

/// One great hill, with two sets of waves on it that die away towards the level main straight.
void addHills(const Road& road, Random& random, std::vector<CircuitPoint>& points) {
    using std::numbers::pi;
    const double from = road.waypointDistances[1];
    const double to = road.waypointDistances[points.size() - 1];
    const std::array heights{random.between(12, 32), random.between(7, 13), random.between(2, 4)};
    const std::array wavelengths{random.between(800, 1300), random.between(330, 480)};
    const double phase = random.between(0, 2 * pi);
    for (std::size_t i = 2; i + 1 < points.size(); ++i) {
        const double distance = road.waypointDistances[i];
        const double rise = sine(pi * ramp(distance, from, to));
        const double waves = heights[1] * sine(phase + 2 * pi * distance / wavelengths[0]) +
                             heights[2] * sine(2 * pi * distance / wavelengths[1]);
        points[i].height = std::round(10 * rise * (heights[0] * rise + waves)) / 10 + 0.0;
    }
}

/// Most attempts fail, and nearly all of those before a road is built.
bool tryLayout(Circuit& circuit, double perimeter, Random& random) {
    const std::vector<Vec2> outline = randomOutline(perimeter, random);
    if (!windsEnough(outline)) return false;
    circuit.points = layOutCircuit(outline, random);
    if (!hasVariety(circuit.points)) return false;
    Diagnostics ignored;
    const std::optional<Road> level = buildRoad(circuit.track(), ignored);
    if (!level || !isRaceable(*level)) return false;
    addHills(*level, random, circuit.points);
    const Track track = circuit.track();
    const std::optional<Road> hilly = buildRoad(track, ignored);
    return hilly && findFaults(track, *hilly).empty();
}

}  // namespace

Track Circuit::track() const {
    Track result{.name = name, .theme = theme};
    for (const CircuitPoint& point : points) result.points.push_back({point.position, point.height});
    return result;
}

Circuit generateCircuit(std::uint64_t seed, std::span<const std::string> themes) {
    Random random(seed);
    // Any 128 seeds in a row get different names.
    Circuit circuit{.name = kFirstNames[seed % kFirstNames.size()]};
    circuit.name += std::string(" ") + kSecondNames[(seed + seed / kFirstNames.size()) % kSecondNames.size()];
    const std::uint64_t themePick = random.next();
    if (!themes.empty()) circuit.theme = themes[themePick % themes.size()];
    for (bool done = false; !done;) {
        const double perimeter = random.between(kShortestCircuit, kLongestCircuit);
        done = tryLayout(circuit, perimeter, random);
    }
    return circuit;
}

}  // namespace hairpin::road
