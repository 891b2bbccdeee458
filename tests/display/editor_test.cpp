#include <gtest/gtest.h>

#include <cmath>

#include "game/content/level.hpp"
#include "tests/display/running_game.hpp"
#include "tests/support/editor_plan.hpp"

namespace hairpin::testing {
namespace {

TEST(Editor, APointIsDraggedAndTheTrackDrivenAndSavedInAResizedWindow) {
    const ScratchFolder home;
    const std::filesystem::path file = home.write("diamond.toml", kDiamondTrack);
    RunningGame game(home, {"edit", file.string(), "--size", "640x400"});
    const editor::PlanCamera camera = diamondCamera({1000, 640});
    const auto pointAt = [&](road::Vec2 position) {
        const gfx::Point pixel = camera.toPixels(position);
        RunningGame::tool({"mousemove", "--window", game.window(), std::to_string(std::lround(pixel.x)),
                           std::to_string(std::lround(pixel.y))});
    };
    const auto saveAndRead = [&] {
        const std::string before = home.read("diamond.toml");
        game.press("ctrl+s");
        EXPECT_TRUE(eventually([&] { return home.read("diamond.toml") != before; }));
        road::Diagnostics diagnostics;
        return road::readTrack(file, diagnostics).value().points;
    };
    RunningGame::tool({"windowmove", game.window(), "0", "0", "windowsize", "--sync", game.window(), "1000", "640"});
    game.press("Next");
    game.press("Down");
    ASSERT_EQ(saveAndRead().front().position, (road::Vec2{0, -201}));  // so the editor is up, at its new size

    pointAt({-200, 0});
    RunningGame::tool({"mousedown", "1"});
    pointAt({-230, 20});
    pointAt({-260, 40});
    RunningGame::tool({"mouseup", "1"});
    pointAt(kOnDiamond);
    RunningGame::tool({"click", "1"});
    ASSERT_EQ(saveAndRead().size(), 5U);

    game.press("ctrl+z");
    const std::vector<road::Waypoint> dragged = saveAndRead();
    ASSERT_EQ(dragged.size(), 4U);
    EXPECT_LT(length(dragged[1].position - road::Vec2{-260, 40}), 3);

    // Up drives the car during the test drive; after it, Right nudges the point that is still selected.
    game.press("t");
    game.press("Up");
    game.press("Escape");
    game.press("Right");
    const road::Vec2 nudge = saveAndRead()[1].position - dragged[1].position;
    EXPECT_NEAR(nudge.x, 1, 1e-6);
    EXPECT_NEAR(nudge.y, 0, 1e-6);

    EXPECT_NE(home.read("diamond.toml").find("# west"), std::string::npos);
    const Outcome checked = runHairpin({"check", file.string()});
    EXPECT_EQ(checked.status, 0) << checked.errors;
    game.press("ctrl+q");
    EXPECT_EQ(game.process().wait(), 0);
}

}  // namespace
}  // namespace hairpin::testing
