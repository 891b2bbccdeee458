#include <gtest/gtest.h>

#include "tests/support/scenes.hpp"

namespace hairpin::world {
namespace {

std::vector<Placement> placementsOfKind(const Scene& scene, const std::string& kind) {
    std::vector<Placement> found;
    for (const Placement& piece : scene.placements) {
        for (const themes::Artwork& variant : scene.theme->kinds.at(kind)) {
            if (piece.artwork == &variant) found.push_back(piece);
        }
    }
    return found;
}

road::Track levelStraight() {
    road::Track track{.closed = false};
    for (int i = 0; i <= 15; ++i) track.points.push_back({.position = {0, 100.0 * i}});
    return track;
}

TEST(Dressing, ReplacingOrClearingRemovesTheLandmarkInsteadOfMovingIt) {
    road::Track track = levelStraight();
    const auto plain = testing::sceneOf(track);
    const double at = placementsOfKind(*plain, "landmark").at(0).distance / 100;
    using enum road::SceneryAction;
    for (const road::SceneryRule& rule :
         {road::SceneryRule{.range = {at - 0.5, at + 0.5}, .action = Replace, .kind = "bush"},
          road::SceneryRule{.range = {at, at}, .action = Replace, .kind = "hotel"},
          road::SceneryRule{.range = {0, 15}, .action = Clear, .run = road::RunStyle::Grove}}) {
        track.scenery = {rule};
        EXPECT_EQ(placementsOfKind(*testing::sceneOf(track), "landmark").size(), 0U) << rule.kind;
    }
    track.scenery = {{.range = {at + 2, at + 3}, .action = Clear}};
    EXPECT_EQ(placementsOfKind(*testing::sceneOf(track), "landmark").size(), 1U);
}

TEST(Dressing, EveryLandmarkStandsClearOfTheRoadAtTheUsualOffset) {
    road::Track track = levelStraight();
    for (const std::string& theme : themes::builtInThemes())
        track.scenery.push_back({.range = {5, 5}, .kind = theme + "/landmark", .scale = 1.5});
    const auto scene = testing::sceneOf(track);
    EXPECT_EQ(placementsOfKind(*scene, "landmark").size(), 0U);
    for (const road::SceneryRule& rule : track.scenery) {
        const std::vector<Placement> pair = placementsOfKind(*scene, rule.kind);
        ASSERT_EQ(pair.size(), 2U);
        for (const Placement& piece : pair) {
            double nearest = std::abs(piece.offset);
            for (const themes::ArtVertex& vertex : piece.artwork->meshes.back().vertices) {
                if (vertex.color.a == 255)
                    nearest =
                        std::min<double>(nearest, (piece.offset + vertex.x * piece.width) * road::sign(piece.offset));
            }
            EXPECT_GE(nearest, scene->road().widthAt(piece.distance) / 2) << rule.kind;
        }
    }
}

}  // namespace
}  // namespace hairpin::world
