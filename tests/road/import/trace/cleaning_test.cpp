#include <algorithm>
#include <limits>

#include "road/import/point_line.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

std::vector<Waypoint> cleaned(PointLine line) {
    Diagnostics diagnostics;
    return trackFromLine(std::move(line), {.closed = false}, diagnostics).value().points;
}

/// A point every 40 m eastwards.
std::vector<Waypoint> atHeights(const std::vector<double>& heights) {
    std::vector<Waypoint> points;
    points.reserve(heights.size());
    for (const double height : heights) points.push_back({{40.0 * static_cast<double>(points.size()), 0}, height});
    return points;
}

TEST(Cleaning, DropsHeightsThatMeanNoneButNotSeaLevel) {
    const double none = std::numeric_limits<double>::quiet_NaN();
    for (const Waypoint& point :
         cleaned({atHeights({0, 0, 0, 0, 0, 90, none, 90, 0, 90, 90, 0}), false, "", LineOrigin::Recorded}))
        EXPECT_NEAR(point.height.value_or(0), 90, 0.01);
    const std::vector<double> coast{0, 0, 0, 3, 8, 4, 0, -2, 0};
    const std::vector<Waypoint> kept = cleaned({atHeights(coast)});
    for (std::size_t i = 0; i < coast.size(); ++i) EXPECT_EQ(kept.at(i).height, coast[i]);
}

TEST(Cleaning, DropsAnyNumberOfFixesAtZeroOrAtAStalePlace) {
    for (const Vec2 wrong : {Vec2{}, Vec2{8.3, 47}}) {
        std::vector<Waypoint> points(12, Waypoint{wrong});
        for (int i = 0; i <= 30; ++i) points.push_back({{8, 47 + i * 1e-4}});
        points.insert(points.begin() + 20, 8, Waypoint{});
        EXPECT_NEAR(cleaned({points, true, "", LineOrigin::Recorded}).back().position.y, 333.5, 1);
    }
}

TEST(Cleaning, TellsAHairpinFromAFalseFix) {
    const auto farthestEast = [](const std::vector<Vec2>& leap, double onwards) {
        std::vector<Waypoint> points;
        for (int i = -12; i <= 0; ++i) points.push_back({{20.0 * i, 0}});
        for (const Vec2 place : leap) points.push_back({place});
        for (int i = 0; i <= 12; ++i) points.push_back({Vec2{0, 30} + Vec2{onwards, 6} * i});
        const auto east = [](const Waypoint& point) { return point.position.x; };
        return east(std::ranges::max(cleaned({points, false, "", LineOrigin::Recorded}), {}, east));
    };
    const std::vector<Vec2> turn{{100, 0}, {110, 6}, {110, 16}, {100, 22}};
    EXPECT_GT(farthestEast(turn, -20), 100);
    EXPECT_GT(farthestEast({{70, -10}, {84, 0}, {80, 14}, {70, 24}}, 0), 70);
    EXPECT_LT(farthestEast({{900, 10}}, 0), 20);
}

TEST(Cleaning, KeepsWidths) {
    std::vector<Waypoint> points = atHeights(std::vector(20, 5.0));
    for (int i = 0; i < 12; ++i) points[i].width = i < 6 ? 7 : 14;
    const std::vector<Waypoint> smoothed = cleaned({points, false, "", LineOrigin::Planned});
    for (const Waypoint& point : smoothed) {
        const double x = point.position.x;
        if ((x > 195 && x < 245) || (x > 435 && x < 485)) continue;
        EXPECT_EQ(point.width, x < 200 ? 7 : x < 440 ? std::optional(14.0) : std::nullopt) << x;
    }
}

}  // namespace
}  // namespace hairpin::road
