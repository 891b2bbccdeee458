#include <gtest/gtest.h>

#include "tests/display/running_game.hpp"

namespace hairpin::testing {
namespace {

std::string writeDragStrip(const ScratchFolder& home) {
    return home.write("strip.toml", "closed = false\nwidth = 40\nbends = [{ hold = 9000 }]\n").string();
}

TEST(Driving, RealKeysMoveAndSteerTheCar) {
    const ScratchFolder home;
    RunningGame game(home, {"play", writeDragStrip(home), "--rivals", "0"});
    EXPECT_EQ(game.waitFor([](const CarReport& car) { return car.time > 0.2; }).speed, 0);

    game.hold("Up");
    const CarReport straight = game.waitFor([](const CarReport& car) { return car.distance > 10; });
    EXPECT_GT(straight.speed, 15);
    EXPECT_EQ(straight.offset, 0);

    game.hold("Right");
    game.waitFor([](const CarReport& car) { return car.offset > 3; });
    game.release("Right");
    game.hold("a");
    game.waitFor([](const CarReport& car) { return car.offset < -3; });
    game.release("a");

    game.press("r");
    EXPECT_EQ(game.waitFor([](const CarReport& car) { return car.distance < 0; }).offset, 0);
}

TEST(Driving, LosingFocusPausesAndReleasesTheKeys) {
    const ScratchFolder home;
    RunningGame game(home, {"play", writeDragStrip(home), "--rivals", "0"});
    game.hold("Up");
    game.waitFor([](const CarReport& car) { return car.speed > 5; });
    game.loseFocus();
    const CarReport paused = game.waitFor([](const CarReport& car) { return car.state == "paused"; });
    game.release("Up");

    RunningGame::tool({"windowfocus", "--sync", game.window()});
    game.press("Escape");
    const CarReport resumed = game.waitFor([&](const CarReport& car) { return car.time > paused.time + 0.1; });
    EXPECT_EQ(resumed.throttle, 0);
}

}  // namespace
}  // namespace hairpin::testing
