#include "game/editor/test_drive.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "tests/support/authored_track.hpp"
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

/// The times of the author's laps that a drive gives, with the assists at the pedals and nobody at the wheel.
std::vector<double> authorLapsFrom(std::string_view toml, double distance, int seconds) {
    const auto scene = testing::sceneOf(testing::levelOf(toml)->track);
    screens::App app;
    app.profile.settings.assists = {.throttle = true, .brake = true};
    std::vector<double> times;
    startTestDrive(app, scene, distance, [&](const std::string& lap) {
        times.push_back(replay::verifyAuthorLap(scene->level, lap).ghost.value().lapTime());
    });
    for (int frame = 0; frame < 10 * seconds; ++frame) app.update(0.1);
    return times;
}

TEST(TestDrive, AWholeLapThatBeatsTheStoredOneBecomesTheAuthors) {
    constexpr std::string_view kDash = "closed = false\nbends = [{ hold = 300 }]\n";
    EXPECT_EQ(authorLapsFrom(kDash, 0, 12).size(), 1);
    EXPECT_EQ(authorLapsFrom(kDash, 150, 12).size(), 0);

    const std::string fast = encodeClaim(testing::claimOn(kDash, ai::DriverKind::Ai));
    EXPECT_EQ(authorLapsFrom(testing::withAuthorLap(kDash, fast), 0, 12).size(), 0);
    EXPECT_EQ(authorLapsFrom(testing::withAuthorLap(kDash, "retired"), 0, 12).size(), 1);
}

TEST(TestDrive, FromPartWayRoundALoopTheNextLapCounts) {
    const double length = testing::levelOf(testing::kKidney)->road.length();
    const std::vector<double> times = authorLapsFrom(testing::kKidney, length - 60, 90);
    ASSERT_EQ(times.size(), 1);
    EXPECT_GT(times.front(), length / sim::Handling().topSpeed);
}

}  // namespace
}  // namespace hairpin::editor
