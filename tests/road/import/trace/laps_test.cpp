#include <functional>
#include <numbers>

#include "road/import/point_line.hpp"
#include "road/math/random.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

constexpr double kOvalLap = 1586.5;

Waypoint onOval(double angle) {
    return {{300 * std::cos(angle), 200 * std::sin(angle)}};
}

std::vector<Waypoint> goneRound(double laps, double perLap, const std::function<Waypoint(double)>& at = onOval) {
    std::vector<Waypoint> points;
    for (int i = 0; i <= laps * perLap; ++i) points.push_back(at(2 * std::numbers::pi * i / perLap));
    return points;
}

Track trackOfPoints(std::vector<Waypoint> points, LineOrigin origin, const ImportOptions& options = {}) {
    Diagnostics diagnostics;
    return trackFromLine({.points = std::move(points), .origin = origin, .onMap = true}, options, diagnostics).value();
}

void expectOneOval(const Track& track) {
    EXPECT_TRUE(track.closed);
    double metres = length(track.points.back().position - track.points.front().position);
    for (std::size_t i = 1; i < track.points.size(); ++i)
        metres += length(track.points[i].position - track.points[i - 1].position);
    EXPECT_NEAR(metres / kOvalLap, 1, 0.02);
}

TEST(Laps, KeepsEachPointOfOneDrawnLap) {
    for (const double laps : {1.03, 1.2, 1.5, 2.0, 3.0, 7.7}) {
        const Track track = trackOfPoints(goneRound(laps, 40), LineOrigin::Drawn);
        expectOneOval(track);
        EXPECT_EQ(track.points.size(), 40U) << laps;
        EXPECT_LT(length(track.points.front().position - onOval(0).position), 1e-6);
    }
    EXPECT_EQ(trackOfPoints(goneRound(3, 40), LineOrigin::Drawn, {.closed = false}).points.size(), 121U);
}

TEST(Laps, FindsTheLapOfANoisySessionFromThePits) {
    for (int seed = 0; seed < 24; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        std::vector<Waypoint> fixes(seed % 2 == 0 ? 0 : 100, Waypoint{{200, -150}});
        for (int i = 0; i < 20; ++i) fixes.push_back({lerp({200, -150}, {300, 0}, i / 20.0)});
        for (const Waypoint& fix : goneRound(std::array{1.2, 1.9, 5.4}[seed % 3], random.between(40, 900)))
            fixes.push_back(fix);
        for (Waypoint& fix : fixes) fix.position = fix.position + Vec2{random.between(-3, 3), random.between(-3, 3)};
        expectOneOval(trackOfPoints(fixes, LineOrigin::Recorded));
    }
}

TEST(Laps, ARecordingMayStopOneFixShortOfItsStart) {
    EXPECT_TRUE(trackOfPoints(goneRound(0.96, 24), LineOrigin::Recorded).closed);
    EXPECT_FALSE(trackOfPoints(goneRound(0.92, 24), LineOrigin::Recorded).closed);
    EXPECT_FALSE(trackOfPoints(goneRound(0.96, 24), LineOrigin::Drawn).closed);
}

TEST(Laps, LeavesOtherShapesWhole) {
    const auto eight = [](double angle) { return Waypoint{{400 * std::cos(angle), 150 * std::sin(2 * angle)}}; };
    const auto thereAndBack = [](double angle) { return onOval(std::min(angle, 2 * std::numbers::pi - angle)); };
    const auto spiral = [](double angle) { return Waypoint{onOval(angle).position * (1 + angle / 120)}; };
    const auto helix = [](double angle) { return Waypoint{onOval(angle).position, 1 + 3 * angle}; };
    std::vector<Waypoint> loopOnTheWay = goneRound(1.2, 40);
    loopOnTheWay.insert(loopOnTheWay.begin(), {{300, -2000}});
    for (const auto& points : {goneRound(1, 40), goneRound(1, 80, eight), goneRound(1, 80, thereAndBack),
                               goneRound(3, 40, spiral), goneRound(3, 40, helix), loopOnTheWay}) {
        EXPECT_EQ(trackOfPoints(points, LineOrigin::Drawn).points.size(), points.size());
    }
    EXPECT_EQ(trackOfPoints(goneRound(3, 80, eight), LineOrigin::Drawn).points.size(), 80U);
}

}  // namespace
}  // namespace hairpin::road
