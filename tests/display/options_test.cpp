#include <gtest/gtest.h>

#include <sstream>

#include "tests/display/running_game.hpp"

namespace hairpin::testing {
namespace {

constexpr const char* kSettingsFile = "config/hairpin/settings.toml";

bool comesToSay(const ScratchFolder& home, const std::string& words) {
    return eventually([&] {
        return std::filesystem::exists(home.path() / kSettingsFile) &&
               home.read(kSettingsFile).find(words) != std::string::npos;
    });
}

/// Waits for a window other than `old`, and gives it the focus.
std::string focusWindowAfter(const std::string& old) {
    std::string window;
    eventually([&] {
        std::istringstream(RunningGame::tool({"search", "--onlyvisible", "--name", "^Hairpin$"})) >> window;
        return !window.empty() && window != old && run({"xdotool", "windowfocus", window}).status == 0;
    });
    return window;
}

bool hasUsualSize(const std::string& window) {
    return RunningGame::tool({"getwindowgeometry", window}).find("640x360") != std::string::npos;
}

TEST(RealOptions, AReboundKeyHoldsAfterARestart) {
    const ScratchFolder home;
    const std::string track =
        home.write("wide.toml", "closed = false\nwidth = 40\nbends = [{ hold = 9000 }]\n").string();
    {
        RunningGame game(home, {"play", track, "--rivals", "0"});
        // Pause, Options, Controls, Keyboard, Accelerate.
        for (const char* key :
             {"Escape", "Down", "Down", "Return", "Down", "Return", "Return", "Down", "Down", "Return", "t"})
            game.press(key);
        ASSERT_TRUE(comesToSay(home, R"(["T", "W"])"));
    }
    RunningGame game(home, {"play", track, "--rivals", "0"});
    game.hold("Up");
    const double heldAt = game.waitFor([](const CarReport& car) { return car.time > 0; }).time;
    EXPECT_EQ(game.waitFor([&](const CarReport& car) { return car.time > heldAt + 0.3; }).speed, 0);
    game.hold("t");
    EXPECT_EQ(game.waitFor([](const CarReport& car) { return car.speed > 5; }).throttle, 1);
}

TEST(RealOptions, F11GoesFullscreenAndBackAndIsSaved) {
    const ScratchFolder home;
    RunningGame game(home, {"play", "palm-bay", "--rivals", "0"});
    game.press("F11");
    const std::string full = focusWindowAfter(game.window());
    EXPECT_FALSE(hasUsualSize(full));
    EXPECT_TRUE(comesToSay(home, "fullscreen = true"));
    game.press("F11");
    EXPECT_TRUE(hasUsualSize(focusWindowAfter(full)));
    EXPECT_TRUE(comesToSay(home, "fullscreen = false"));
}

}  // namespace
}  // namespace hairpin::testing
