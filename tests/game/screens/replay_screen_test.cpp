#include "game/screens/replay_screen.hpp"

#include <gtest/gtest.h>

#include "game/input/pad_control.hpp"
#include "game/screens/replay_scene.hpp"
#include "tests/game/replay/recordings.hpp"

namespace hairpin::screens {
namespace {

TEST(ReplayScreen, AGamepadAlonePausesResumesAndLeaves) {
    App app;
    watchReplay(app, testing::Recording().runTo(3000));
    const auto press = [&](int button) {
        app.handle({.kind = input::EventKind::PadButtonDown, .button = button});
        for (int frame = 0; frame < 60; ++frame) app.update(0.1);
    };
    press(input::kPadA);
    EXPECT_TRUE(app.still());
    press(input::kPadA);
    EXPECT_FALSE(app.still());
    press(input::kPadB);
    EXPECT_FALSE(app.running());
}

TEST(ReplayScreen, ATrackThatCannotBeBuiltGivesANoticeInstead) {
    App app;
    replay::Replay replay = testing::Recording().runTo(10);
    replay.track = "points = [";
    watchReplay(app, replay);
    EXPECT_FALSE(app.running());
    EXPECT_NE(app.notices.textOn("replay").find("can't be built"), std::string_view::npos);
}

TEST(ReplayScene, ABuiltInThemeStandsInForAMissingOneAndItsScenery) {
    replay::Replay replay = testing::Recording().runTo(10);
    replay.track = R"(theme = "no-such-theme.toml"
points = [[0, 0], [0, 200], [200, 200], [200, 0]]
scenery = [{ from = 1, to = 2, kind = "home-made-statue" }])";
    road::Diagnostics diagnostics;
    const auto scene = sceneOfReplay(replay, diagnostics);
    ASSERT_TRUE(scene) << diagnostics.all().at(0).message;
    EXPECT_EQ(scene->theme->name, "coast");
    EXPECT_EQ(scene->theme->kinds.at("home-made-statue").front().top, scene->theme->kinds.at("tyres").front().top);
    EXPECT_EQ(scene->road().hash, courseOf(replay, diagnostics)->firstLevel()->road.hash);
    EXPECT_EQ(diagnostics.all().at(0).severity, road::Severity::Warning);
}

TEST(ReplayScreen, AModifiedCarIsPointedOutAndMakesNoGhost) {
    road::Diagnostics ignored;
    const replay::Replay replay = replay::readReplay(testing::faultSample("modified-car.replay"), ignored).value();
    EXPECT_TRUE(replay.cars.back().bestLap());
    EXPECT_FALSE(replay::Ghost::ofBestLap(replay));
    App app;
    watchReplay(app, replay);
    EXPECT_NE(app.notices.textOn("replay-stock").find("modified"), std::string_view::npos);
}

TEST(ReplayScene, AMissingSectionThemeCostsNoOther) {
    replay::Replay replay = testing::Recording().runTo(10);
    replay.track = R"(theme = "alpine"
bends = [{ hold = 200 }, { hold = 200 }, { hold = 200 }]
sections = [{ from = 1, to = 2, theme = "no-such-theme.toml" }, { from = 2, to = 3, theme = "canyon" }]
scenery = [{ at = 1.5, kind = "home-made-statue" }])";
    road::Diagnostics diagnostics;
    const auto scene = sceneOfReplay(replay, diagnostics);
    ASSERT_TRUE(scene);
    EXPECT_EQ(scene->themes.at(100).name, "alpine");
    EXPECT_TRUE(scene->themes.at(300).kinds.contains("home-made-statue"));
    EXPECT_EQ(scene->themes.at(500).name, "canyon");
    EXPECT_EQ(diagnostics.all().size(), 1U);
}

}  // namespace
}  // namespace hairpin::screens
