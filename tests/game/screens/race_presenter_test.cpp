#include <gtest/gtest.h>

#include "game/screens/menus/footage.hpp"
#include "game/screens/race_presenter.hpp"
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

TEST(RacePresenter, OnlyARaceThatIsHeardBringsItsThemesMusicAndNeverOverAChoice) {
    App app;
    const auto heardOn = [&](const std::string& theme, Showing showing) {
        road::Track track = testing::straightTrack(30);
        track.theme = theme;
        const auto scene = testing::sceneOf(track);
        const modes::Contest contest(scene->level, {.grid = {modes::rivalEntrant(0)}});
        const RacePresenter presenter(app, scene, contest, showing);
        return app.sound.nowPlaying();
    };
    EXPECT_EQ(heardOn("snow", Showing::Backdrop), "Postcard Coast");
    EXPECT_EQ(heardOn("snow", Showing::Played), "Diamond Dust");
    app.settingsChanged();
    EXPECT_EQ(app.sound.nowPlaying(), "Diamond Dust");
    app.nextStation();
    EXPECT_EQ(heardOn("canyon", Showing::Played), "Postcard Coast");
}

}  // namespace
}  // namespace hairpin::screens
