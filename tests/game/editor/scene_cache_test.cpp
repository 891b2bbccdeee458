#include "game/editor/scene_cache.hpp"

#include <gtest/gtest.h>

#include "tests/support/sample_tracks.hpp"

namespace hairpin::editor {
namespace {

TEST(SceneCache, FollowsASectionsThemeBorrowsAndRecoversFromAMissingKind) {
    SceneCache cache;
    road::Track track = testing::straightTrack(6);
    const auto update = [&] {
        cache.update(std::make_shared<content::Level>(content::Level{"", track, testing::built(track)}));
    };
    track.scenery = {{.range = {1, 1}, .kind = "palm"}};
    update();
    track.sections = {{.range = {0, 3}, .theme = "alpine"}};
    update();
    EXPECT_EQ(cache.problem(), "");
    EXPECT_TRUE(cache.scene()->themes.at(100).kinds.contains("palm"));

    track.scenery.front().kind = "plam";
    update();
    EXPECT_TRUE(cache.problem().starts_with("the theme has no kind 'plam'")) << cache.problem();

    track.scenery.front().kind = "snow/igloo";
    track.sections.front().range = {2, 5};
    update();
    EXPECT_EQ(cache.problem(), "");
    EXPECT_EQ(cache.scene()->themes.at(300).name, "alpine");
    EXPECT_TRUE(cache.scene()->theme->kinds.contains("snow/igloo"));
}

}  // namespace
}  // namespace hairpin::editor
