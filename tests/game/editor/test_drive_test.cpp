#include "game/editor/test_drive.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "tests/support/sample_tracks.hpp"
#include "tests/support/scenes.hpp"

namespace hairpin::editor {
namespace {

TEST(TestDrive, UsesThePlayersAssists) {
    const auto scene = testing::sceneOf(testing::straightTrack(10));
    const auto frameAfterDriving = [&](bool autoThrottle, bool pressThrottle) {
        screens::App app;
        app.profile.settings.assists.throttle = autoThrottle;
        startTestDrive(app, scene, 100);
        if (pressThrottle) app.handle({.kind = input::EventKind::KeyDown, .key = input::Key::Up});
        for (int frame = 0; frame < 30; ++frame) app.update(0.1);
        gfx::DrawList list;
        list.reset(640, 360);
        app.draw(list);
        return std::vector(list.indices().begin(), list.indices().end());
    };
    EXPECT_TRUE(frameAfterDriving(true, false) == frameAfterDriving(false, true));
    EXPECT_FALSE(frameAfterDriving(true, false) == frameAfterDriving(false, false));
}

}  // namespace
}  // namespace hairpin::editor
