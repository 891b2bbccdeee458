#include "game/platform/audio_file.hpp"

#include <gtest/gtest.h>

#include "game/audio/music/library.hpp"
#include "tests/support/listening.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/sound_file.hpp"

namespace hairpin::platform {
namespace {

using namespace hairpin::testing;

TEST(PlayersMusic, EachFormatAndRatePlaysAtItsOwnPitchAndLoopsWithoutAClick) {
    for (const auto& [name, rate] : {std::pair{"Tone.wav", 22050}, {"Tone.FLAC", 96000}, {"Tone.ogg", 48000}}) {
        const ScratchFolder folder;
        // It stops at the top of a wave.
        writeSoundFile(folder.path() / name, sineWave(440, 220.25 / 440, rate), rate);
        road::Diagnostics diagnostics;
        const std::vector<audio::Station> stations = audio::stationsIn(folder.path(), openRecording, diagnostics);
        ASSERT_EQ(stations.size(), 1U) << name;
        EXPECT_EQ(stations[0].title, "Tone");
        const Frames frames = record(stations[0], 1.5);
        EXPECT_NEAR(strongestFrequency(between(frames, 1.1, 1.4), 200, 1000), 440, 3) << name;
        EXPECT_NEAR(balanceOf(frames), -6, 0.5) << name;
        EXPECT_NEAR(levelOf(between(frames, 1.1, 1.4)), levelOf(between(frames, 0.1, 0.4)), 0.2) << name;
        EXPECT_LT(steepestStep(frames), 1.5F * steepestStep(between(frames, 0.1, 0.4))) << name;
    }
}

TEST(PlayersMusic, BrokenFilesAreNamedAndLeftOut) {
    const ScratchFolder folder;
    for (const char* name : {"good.wav", "good.ogg", "good.flac"}) {
        writeSoundFile(folder.path() / name, sineWave(440, 0.2, audio::kSampleRate));
    }
    writeSoundFile(folder.path() / "silent.wav", {});
    writeSoundFile(folder.path() / "slow.wav", sineWave(1, 1, 10), 10);
    folder.write("album/words.ogg", "not music");
    folder.write("cut.flac", folder.read("good.flac").substr(0, 30));
    folder.write("cut.ogg", folder.read("good.ogg").substr(0, 100));
    folder.write("cut.wav", folder.read("good.wav").substr(0, 30));
    folder.write("no-channels.wav", folder.read("good.wav").replace(22, 1, 1, '\0'));
    folder.write("other.mp3", "");
    folder.write("tune.toml", "format = 1\ntempo = 'fast'");
    folder.write("cover.jpg", "");

    road::Diagnostics diagnostics;
    EXPECT_EQ(audio::stationsIn(folder.path(), openRecording, diagnostics).size(), 3U);
    std::string messages;
    for (const road::Diagnostic& diagnostic : diagnostics.all()) messages += describe(diagnostic) + "\n";
    for (const char* name : {"silent.wav", "slow.wav", "words.ogg", "cut.flac", "cut.ogg", "cut.wav", "no-channels.wav",
                             "other.mp3", "tune.toml:2:9: error"}) {
        EXPECT_NE(messages.find(name), std::string::npos) << name << " in\n" << messages;
    }
    EXPECT_EQ(messages.find("cover"), std::string::npos);
}

TEST(PlayersMusic, AFileThatHasGoneSinceItWasListedIsSilent) {
    const ScratchFolder folder;
    writeSoundFile(folder.path() / "tone.wav", sineWave(440, 0.2, audio::kSampleRate));
    road::Diagnostics diagnostics;
    const std::vector<audio::Station> stations = audio::stationsIn(folder.path(), openRecording, diagnostics);
    std::filesystem::remove(folder.path() / "tone.wav");
    EXPECT_EQ(stations.at(0).open(), nullptr);
}

}  // namespace
}  // namespace hairpin::platform
