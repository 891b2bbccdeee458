#include "road/track/simplify_track.hpp"

#include <gtest/gtest.h>

#include "road/math/random.hpp"
#include "tests/support/sample_tracks.hpp"

namespace hairpin::road {
namespace {

using testing::built;

/// A point every five metres, as a survey has.
Track surveyOf(const Track& track) {
    const Road road = built(track);
    Track dense{.closed = track.closed};
    for (int index = 0; index < road.count() - 4; index += 5)
        dense.points.push_back({road.position(index), road.height(index), road.segment(index).width});
    return dense;
}

/// How far the one road gets from the other, in three dimensions.
double furthestFrom(const Road& road, const Road& other) {
    double furthest = 0;
    for (int index = 0; index < road.count(); index += 3) {
        const double about = index * other.length() / road.count();
        double nearest = 1e9;
        for (double at = about - 20; at < about + 20; at += 0.05) {
            nearest = std::min(nearest, length(Vec2{length(other.positionAt(at) - road.position(index)),
                                                    other.heightAt(at) - road.height(index)}));
        }
        furthest = std::max(furthest, nearest);
    }
    return furthest;
}

TEST(SimplifyTrack, LeavesFewPointsWithinTheDistance) {
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        Track drawn = seed == 4 ? testing::switchbacks(4) : testing::randomLoop(seed);
        Random random(seed);
        for (Waypoint& point : drawn.points) point.height = random.between(0, 8);
        const Track dense = surveyOf(drawn);
        const Road before = built(dense);
        for (const double metres : {0.2, 2.0}) {
            Track simple = dense;
            simplifyTrack(simple, before, metres);
            EXPECT_LT(simple.points.size(), dense.points.size() / 3) << seed;
            EXPECT_LE(furthestFrom(built(simple), before), metres) << seed;
            EXPECT_LE(furthestFrom(before, built(simple)), metres) << seed;
        }
    }
}

TEST(SimplifyTrack, ThinsAHillOnARoadThatStatesNoOtherHeights) {
    Track track = surveyOf(testing::randomLoop(6));
    for (int index = 0; index < std::ssize(track.points); ++index)
        track.points[index].height = index >= 100 && index <= 200
                                         ? std::optional(9 * smoothstep(1 - std::abs(index - 150) / 50.0))
                                         : std::nullopt;
    const Road before = built(track);
    simplifyTrack(track, before, 0.5);
    EXPECT_LT(std::ranges::count_if(track.points, [](const Waypoint& point) { return point.height.has_value(); }), 25);
    EXPECT_LE(furthestFrom(built(track), before), 0.5);
}

TEST(SimplifyTrack, KeepsWhatIsPlacedOrStatedWhereItIs) {
    Track track = surveyOf(testing::randomLoop(5));
    track.sections.push_back({.range = {100.5, 140}, .structure = Structure::Tunnel});
    track.buildings.push_back({.at = 301});
    track.points[57].bank = 20;
    for (int index = 200; index < 230; ++index) track.points[index].width = 20;
    const Road before = built(track);
    simplifyTrack(track, before, 0.5);
    const Road after = built(track);
    const auto moved = [&](double was, double is) {
        return length(before.positionAt(before.distanceOfWaypoint(was)) -
                      after.positionAt(after.distanceOfWaypoint(is)));
    };
    EXPECT_LT(moved(100.5, track.sections[0].range.from), 1);
    EXPECT_LT(moved(140, track.sections[0].range.to), 1);
    EXPECT_LT(moved(301, track.buildings[0].at), 1);
    EXPECT_EQ(std::ranges::count(track.points, 20.0, &Waypoint::bank), 1);
    EXPECT_NEAR(after.widthAt(5 * 215), 20, 1);
    EXPECT_NEAR(after.widthAt(5 * 190), 12, 1);
}

}  // namespace
}  // namespace hairpin::road
