#include "game/world/land/land.hpp"

#include <gtest/gtest.h>

#include "tests/support/scenes.hpp"

namespace hairpin::world {
namespace {

std::shared_ptr<const Scene> inTheme(road::Track track, const std::string& theme) {
    track.theme = theme;
    return testing::sceneOf(track);
}

int piecesOf(const Scene& scene, PieceKind kind) {
    const std::vector<RoadPiece>& pieces = scene.land.others().pieces;
    return static_cast<int>(std::ranges::count(pieces, kind, &RoadPiece::kind));
}

TEST(Land, BareSwitchbacksHaveAnUphillSideAndADownhillSideInEveryTheme) {
    for (const std::string& theme : themes::builtInThemes()) {
        for (const double gradient : {0.04, 0.07, 0.12, -0.07}) {
            const auto scene = inTheme(testing::switchbacks(6, gradient), theme);
            int wrong = 0;
            int looked = 0;
            for (int i = 0; i < scene->road().count(); ++i) {
                const road::Vec2 at = scene->road().segment(i).position;
                const auto leg = std::lround(at.y / 40);
                if (std::abs(at.x) > 100 || leg == 0 || leg == 5) continue;
                const double uphill = (leg % 2 == 0) == (gradient > 0) ? -40 : 40;
                const double distance = i * scene->road().segmentLength;
                wrong += scene->land.riseAt(distance, uphill) < 1 || scene->land.riseAt(distance, -uphill) > -1;
                ++looked;
            }
            EXPECT_GT(looked, 300);
            EXPECT_EQ(wrong, 0) << theme << " " << gradient;
        }
    }
}

TEST(Land, AFlatRoadHasHillsInTheAlpsAndNoneInTheCity) {
    const auto highest = [](const Scene& scene) {
        double most = 0;
        for (int metre = 300; metre < 1700; metre += 20)
            most = std::max({most, scene.land.riseAt(metre, -250), scene.land.riseAt(metre, 250)});
        return most;
    };
    EXPECT_GT(highest(*inTheme(testing::straightTrack(20), "alpine")), 25);
    EXPECT_LT(highest(*inTheme(testing::straightTrack(20), "city")), 5);
}

TEST(Land, EdgesShapeTheirSide) {
    road::Track track = testing::straightTrack(12);
    track.sections.push_back({.range = {2, 5}, .left = road::Edge::Hillside, .right = road::Edge::Drop});
    track.sections.push_back({.range = {7, 10}, .right = road::Edge::Quay});
    const auto scene = inTheme(track, "alpine");
    EXPECT_GT(scene->land.riseAt(350, -40), 8);
    EXPECT_LT(scene->land.riseAt(350, 40), -15);
    EXPECT_TRUE(scene->land.flankAt(850, 1).endsInWater());
    EXPECT_LT(scene->land.flankAt(850, 1).shore(), 6);
    EXPECT_GT(scene->land.flankAt(350, 1).shore(), 40);
}

TEST(Land, ATunnelIsUnderAHillAndABridgeIsClearOfTheGround) {
    road::Track track = testing::straightTrack(12);
    track.sections.push_back({.range = {2, 4}, .structure = road::Structure::Tunnel});
    track.sections.push_back({.range = {7, 9}, .structure = road::Structure::Bridge});
    const auto scene = inTheme(track, "canyon");
    for (const double side : {-20.0, 20.0}) {
        EXPECT_GT(scene->land.riseAt(300, side), 7);
        EXPECT_LT(scene->land.riseAt(800, side), -3);
    }
}

TEST(OtherRoads, EachTurnOfASwitchbackIsAHairpinAndASweeperIsNot) {
    const auto scene = testing::sceneOf(testing::switchbacks(5));
    const std::vector<Hairpin>& hairpins = scene->land.others().hairpins;
    ASSERT_EQ(hairpins.size(), 4U);
    for (std::size_t i = 0; i < hairpins.size(); ++i) {
        EXPECT_EQ(hairpins[i].inside, i % 2 == 0 ? -1 : 1);
        EXPECT_NEAR(std::abs(scene->road().segmentAt(hairpins[i].apex).position.x), 170, 2);
    }
    EXPECT_GT(piecesOf(*scene, PieceKind::Leg), 100);
    EXPECT_TRUE(testing::sceneOf(testing::figureOfEight(10))->land.others().hairpins.empty());
}

TEST(OtherRoads, ACrossingIsAnOverpassOrAJunctionByItsHeights) {
    const auto apart = testing::sceneOf(testing::figureOfEight(10));
    const std::vector<RoadCrossing>& crossings = apart->land.others().crossings;
    ASSERT_EQ(crossings.size(), 2U);
    for (const RoadCrossing& crossing : crossings) {
        EXPECT_NEAR(std::abs(crossing.rise), 10, 0.5);
        EXPECT_EQ(apart->land.onDeck(crossing.distance), crossing.rise < 0);
        EXPECT_GT(apart->land.flankAt(crossing.distance, 1).shore(), 100);
    }
    EXPECT_GT(piecesOf(*apart, PieceKind::Overpass), 0);
    EXPECT_GT(piecesOf(*apart, PieceKind::Underpass), 0);
    EXPECT_EQ(piecesOf(*apart, PieceKind::Junction), 0);

    const auto level = testing::sceneOf(testing::figureOfEight(0));
    EXPECT_GT(piecesOf(*level, PieceKind::Junction), 0);
    EXPECT_EQ(piecesOf(*level, PieceKind::Overpass), 0);
}

}  // namespace
}  // namespace hairpin::world
