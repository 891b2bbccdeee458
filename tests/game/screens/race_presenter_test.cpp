#include <gtest/gtest.h>

#include "game/screens/menus/footage.hpp"
#include "tests/support/sample_tracks.hpp"
#include "tests/support/scenes.hpp"

namespace hairpin::screens {
namespace {

TEST(RacePresenter, TheRaceBehindTheMenusKeepsToTheDrawDistance) {
    App app;
    Footage footage(app, testing::sceneOf(testing::straightTrack(30)), 1);
    const auto trianglesWithin = [&](int metres) {
        app.profile.settings.drawDistance = metres;
        gfx::DrawList list;
        list.reset(640, 360);
        footage.draw(list, 0);
        return list.indices().size();
    };
    EXPECT_LT(trianglesWithin(save::Settings::kLeastDrawDistance), trianglesWithin(save::Settings::kMostDrawDistance));
}

}  // namespace
}  // namespace hairpin::screens
