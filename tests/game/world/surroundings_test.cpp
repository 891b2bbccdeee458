#include <gtest/gtest.h>

#include "tests/support/scenes.hpp"

namespace hairpin::world {
namespace {

using testing::sceneOf;

int standingBetween(const Scene& scene, double from, double to, double least, double most) {
    return static_cast<int>(std::ranges::count_if(scene.placements, [=](const Placement& piece) {
        return piece.distance > from && piece.distance < to && piece.offset > least && piece.offset < most;
    }));
}

TEST(Surroundings, ABuildingStandsOnItsSideAtItsHeightAndClearOfTheRoad) {
    road::Track track = testing::straightTrack(10);
    track.buildings = {{.at = 3, .offset = -30, .length = 20, .height = 40},
                       {.at = 6, .offset = 2, .length = 20, .height = 6}};
    const auto scene = sceneOf(track);
    const std::vector<Placement>& blocks = scene->buildings.placements();
    ASSERT_EQ(blocks.size(), 2U);
    EXPECT_NEAR(blocks[0].distance, 290, 0.1);
    EXPECT_FLOAT_EQ(blocks[0].offset, -30);
    EXPECT_NEAR(blocks[0].artwork->top, 40, 8);
    EXPECT_GT(blocks[1].offset, track.width / 2);
    EXPECT_LT(blocks[1].artwork->top, 15);
}

TEST(Surroundings, TheLandIsAsSurveyed) {
    road::Track track = testing::straightTrack(10);
    track.theme = "alpine";
    track.land = {{.at = 5, .left = 20, .leftMid = 70, .leftFar = 200, .right = -15, .rightMid = -50, .rightFar = -90}};
    const auto scene = sceneOf(track);
    EXPECT_NEAR(scene->land.riseAt(500, -40), 20, 4);
    EXPECT_NEAR(scene->land.riseAt(500, 40), -15, 4);
    EXPECT_NEAR(scene->land.riseAt(500, -150), 70, 15);
    EXPECT_NEAR(scene->land.riseAt(500, 150), -50, 15);
}

TEST(Surroundings, WaterAndWoodsAreOnlyWhereTheTrackHasThem) {
    road::Track track = testing::straightTrack(20);
    track.areas = {{.range = {2, 8}, .kind = road::AreaKind::Water, .side = road::Side::Left, .offset = 30},
                   {.range = {10, 14}, .kind = road::AreaKind::Wood, .side = road::Side::Right}};
    track.scenery = {{.range = {0, 20}, .run = road::RunStyle::Clearing}};
    const auto scene = sceneOf(track);
    EXPECT_NEAR(scene->land.flankAt(500, -1).shore(), 30, 6);
    EXPECT_FALSE(scene->land.flankAt(500, 1).endsInWater());
    EXPECT_FALSE(scene->land.flankAt(1500, -1).endsInWater());
    EXPECT_GT(standingBetween(*scene, 1000, 1400, 20, 80), standingBetween(*scene, 1500, 1900, 20, 80) + 50);
}

}  // namespace
}  // namespace hairpin::world
