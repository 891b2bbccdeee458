#include <gtest/gtest.h>

#include <csignal>

#include "game/replay/replay_file.hpp"
#include "tests/display/running_game.hpp"
#include "tests/support/process.hpp"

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

TEST(Driving, CtrlCSavesTheRecordingAndARestartDoesNotReplaceAFinishedRace) {
    const ScratchFolder home;
    const std::string track = home.write("dash.toml", "closed = false\nbends = [{ hold = 101 }]");
    const std::string file = home.path() / "race.replay";
    for (const bool finish : {false, true}) {
        RunningGame game(home, {"play", track, "--rivals", "0", "--record", file});
        game.hold("Up");
        game.waitFor([&](const CarReport& car) { return finish ? car.state == "finished" : car.distance > 0; });
        if (finish) {
            game.press("r");
            game.waitFor([](const CarReport& car) { return car.time < 0; });
        }
        ::kill(game.process().id(), SIGINT);
        EXPECT_EQ(game.process().wait(), 0) << game.process().errors();
        road::Diagnostics ignored;
        EXPECT_EQ(replay::readReplay(file, ignored).value().cars.front().laps.size(), finish ? 1U : 0U);
        std::filesystem::remove(home.path() / "telemetry.csv");
    }
}

}  // namespace
}  // namespace hairpin::testing
