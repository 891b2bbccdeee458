#include <gtest/gtest.h>

#include <algorithm>

#include "tests/display/running_game.hpp"

namespace hairpin::testing {
namespace {

void quit(RunningGame& game) {
    // The last row of the pause menu leaves the race.
    for (const char* key : {"Escape", "Up", "Return"}) game.press(key);
    EXPECT_EQ(game.process().wait(), 0);
}

/// They choose the device through OpenAL's settings, and SFML 3 has no OpenAL.
class SoundDevice : public ::testing::Test {
    void SetUp() override {
        if (HAIRPIN_OPENAL == 0) GTEST_SKIP();
    }
};

TEST_F(SoundDevice, WithoutOneTheGameSaysSoOnceAndPlaysOn) {
    const ScratchFolder home;
    RunningGame game(home, {"play", "palm-bay"}, {"ALSOFT_DRIVERS=none"});
    game.press("m");
    game.waitFor([](const CarReport& car) { return car.time > -2; });
    quit(game);
    EXPECT_EQ(game.process().errors(), "hairpin: there is no audio device, so the game is silent\n");
}

TEST_F(SoundDevice, GetsTheMixWhileABrokenFileOfMusicCostsOneLine) {
    const ScratchFolder home;
    home.write("data/hairpin/music/broken.ogg", "not music");
    const auto settings = home.write(
        "alsoft.conf", "[general]\nsample-type=int16\n[wave]\nfile=" + (home.path() / "heard.wav").string() + "\n");
    RunningGame game(home, {"play", "palm-bay"}, {"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + settings.string()});
    game.waitFor([](const CarReport& car) { return car.time > -1; });
    quit(game);

    const std::string heard = home.read("heard.wav");
    std::size_t loudSamples = 0;
    for (std::size_t highByte = 1; highByte < heard.size(); highByte += 2) {
        if (std::abs(static_cast<signed char>(heard[highByte])) > 4) ++loudSamples;
    }
    EXPECT_GT(loudSamples, 20000U);
    const std::string errors = game.process().errors();
    EXPECT_NE(errors.find("broken.ogg:1:1: warning: left off the radio"), std::string::npos) << errors;
    EXPECT_EQ(std::count(errors.begin(), errors.end(), '\n'), 1) << errors;
}

}  // namespace
}  // namespace hairpin::testing
