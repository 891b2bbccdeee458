#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "game/audio/dsp/limiter.hpp"
#include "tests/support/listening.hpp"
#include "tests/support/project_paths.hpp"

namespace hairpin::audio {
namespace {

using namespace hairpin::testing;

Soundscape uproar() {
    const VehicleSound car{0, 1, 0, {{}, 0.9F, 1}, {90, 1, 1, 1, 1, 1, 1, 0, 1, 1}};
    Soundscape soundscape{.tunnel = 1, .rain = 1};
    soundscape.listeners.fill(car);
    soundscape.passers.fill(car);
    return soundscape;
}

void playEveryCue(Sound& sound) {
    for (std::size_t cue = 0; cue < kCueNames.size(); ++cue) sound.play(static_cast<Cue>(cue));
}

TEST(Sound, NeverClipsWithEverythingAtOnce) {
    Sound sound;
    sound.setVolumes({1, 1, 1, 1});
    int frame = 0;
    const Frames frames = record(sound, 6, [&] {
        if (frame % 120 > 60) sound.hear(uproar());
        if (++frame % 50 == 0) playEveryCue(sound);
    });
    EXPECT_GT(peakOf(frames), 0.9F);
    EXPECT_LE(peakOf(frames), Limiter::kCeiling + 1e-4F);
    EXPECT_TRUE(std::isfinite(levelOf(frames)));
}

TEST(Sound, InARaceNeitherTheMusicNorTheEnginesDrownTheOther) {
    road::Diagnostics diagnostics;
    const auto level = content::loadLevel(sourceFolder() / "levels" / "palm-bay.toml", diagnostics);
    const auto race = [&](const Volumes& volumes) {
        Sound sound;
        sound.setVolumes(volumes);
        return recordRace(sound, level, "wedge", 7, 20);
    };
    EXPECT_NEAR(levelOf(race({.engine = 0, .effects = 0})), levelOf(race({.music = 0, .effects = 0})), 4);
    EXPECT_LT(peakOf(race({})), 1);
}

TEST(Limiter, TurnsALoudToneDownWithoutBendingIt) {
    const Frames tone = sineWave(200, 1, kSampleRate);
    Limiter limiter;
    Frames out;
    for (std::size_t start = 0; start + kBlockFrames <= tone.size(); start += kBlockFrames) {
        Block block;
        for (int i = 0; i < kBlockFrames; ++i) block[i] = tone[start + i] * 20;
        for (const Frame frame : limiter.process(block)) out.push_back(frame);
    }
    // Clipping would square the wave, and raise its power for the same peak.
    const auto steady = between(out, 0.5, 0.9);
    EXPECT_NEAR(levelOf(steady) - 20 * std::log10(peakOf(steady) / peakOf(tone)), levelOf(tone), 0.3);
}

TEST(Sound, EachVolumeGovernsItsOwnSoundsAlone) {
    const std::array buses{&Volumes::music, &Volumes::engine, &Volumes::effects};
    const auto level = [&](std::size_t source, const Volumes& volumes) {
        Sound sound;
        sound.setVolumes(volumes);
        if (buses[source] != &Volumes::music) sound.tune(std::nullopt);
        if (buses[source] == &Volumes::effects) sound.play(Cue::Lap);
        return levelOf(record(sound, 0.5, [&] {
            if (buses[source] == &Volumes::engine) sound.hear({.listeners = {{{0, 1, 0, {{}, 0.7F, 1}}}}});
        }));
    };
    for (std::size_t source = 0; source < buses.size(); ++source) {
        const double normal = level(source, {});
        EXPECT_GT(normal, -35);
        EXPECT_NEAR(level(source, {.master = 0.5F}), normal - 12, 0.2);
        for (const auto bus : buses) {
            Volumes volumes;
            volumes.*bus = 0;
            EXPECT_NEAR(level(source, volumes), bus == buses[source] ? -200 : normal, 0.01) << source;
        }
    }
}

TEST(Sound, EveryCueIsHeardAndEnds) {
    for (std::size_t cue = 0; cue < kCueNames.size(); ++cue) {
        Sound sound;
        sound.tune(std::nullopt);
        sound.play(static_cast<Cue>(cue));
        const Frames frames = record(sound, 6);
        EXPECT_GT(peakOf(between(frames, 0, 0.2)), 0.1F) << kCueNames[cue];
        EXPECT_LT(peakOf(between(frames, 5.5, 6)), 0.001F) << kCueNames[cue];
    }
}

TEST(Radio, GoesThroughTheStationsAndThenOff) {
    Sound sound;
    for (const std::string& title : sound.stations()) {
        EXPECT_EQ(sound.nowPlaying(), title);
        EXPECT_GT(levelOf(record(sound, 1)), -30) << title;
        sound.next();
    }
    EXPECT_EQ(sound.nowPlaying(), "");
    EXPECT_EQ(peakOf(between(record(sound, 1), 0.5, 1)), 0);
    sound.next();
    EXPECT_EQ(sound.tuned(), 0);
}

TEST(Radio, WaitsForAStationThatIsAddedLaterAndSurvivesOneThatFails) {
    Sound sound;
    sound.tune(static_cast<int>(sound.stations().size()));
    EXPECT_FALSE(sound.tuned());
    sound.addStations({{"Deleted", [] { return nullptr; }}});
    EXPECT_EQ(sound.nowPlaying(), "Deleted");
    EXPECT_EQ(peakOf(record(sound, 0.2)), 0);
    sound.tune(0);
    EXPECT_GT(peakOf(record(sound, 0.2)), 0.1F);
}

TEST(Radio, EachOfTheFirstSixThemesHasAPieceOfItsOwn) {
    Sound sound;
    for (const auto& [theme, title] : {std::pair("snow", "Diamond Dust"),
                                       {"coast", "Postcard Coast"},
                                       {"alpine", "Late on the Brakes"},
                                       {"canyon", "Vulture Mile"},
                                       {"city", "Sodium Lights"},
                                       {"autumn", "The Cider Run"}}) {
        sound.enterTheme(theme);
        EXPECT_EQ(sound.nowPlaying(), title);
        // As happens whenever another option changes.
        sound.applySetting(sound.setting());
        EXPECT_EQ(sound.nowPlaying(), title);
    }
    sound.enterTheme("orchard");
    EXPECT_EQ(sound.nowPlaying(), "The Cider Run");
}

TEST(Radio, AThemeLeavesThePlayersChoiceAlone) {
    Sound sound;
    for (const std::optional<int> choice : {std::optional(0), std::optional(1), std::optional<int>()}) {
        sound.tune(choice);
        sound.enterTheme("snow");
        EXPECT_EQ(sound.tuned(), choice);
    }
    sound.next();
    EXPECT_EQ(sound.nowPlaying(), "Diamond Dust");
    sound.next();
    EXPECT_EQ(sound.nowPlaying(), "Postcard Coast");
    EXPECT_FALSE(sound.followsThemes());
}

TEST(Radio, APlayersScoreCanTakeATheme) {
    Sound sound;
    sound.addStations({{"Mine", [] { return nullptr; }, {"snow"}}});
    sound.enterTheme("snow");
    EXPECT_EQ(sound.nowPlaying(), "Mine");
}

TEST(Radio, EveryNotchHasASettingAndReleasedSettingsKeepTheirStations) {
    const std::vector<std::pair<int, std::string>> notches{{-2, "Postcard Coast"},
                                                           {1, "Sodium Lights"},
                                                           {2, "Late on the Brakes"},
                                                           {-3, "Vulture Mile"},
                                                           {-4, "The Cider Run"},
                                                           {-5, "Diamond Dust"},
                                                           {3, "Mine"},
                                                           {-1, ""},
                                                           {0, "Postcard Coast"}};
    Sound turned;
    turned.addStations({{"Mine", [] { return nullptr; }}});
    for (const auto& [setting, title] : notches) {
        turned.turnDial(1);
        EXPECT_EQ(turned.setting(), setting);
        Sound restarted;
        restarted.applySetting(setting);
        restarted.addStations({{"Mine", [] { return nullptr; }}});
        EXPECT_EQ(restarted.nowPlaying(), title);
        EXPECT_EQ(restarted.followsThemes(), setting == 0);
    }
    turned.turnDial(-1);
    EXPECT_FALSE(turned.tuned());
}

TEST(Sound, TakesOrdersWhileAnotherThreadPulls) {
    Sound sound;
    std::atomic<bool> done = false;
    std::atomic<bool> ordered = false;
    Frames frames;
    std::thread device([&] {
        ordered.wait(false);
        frames = record(sound, 2);
        done = true;
    });
    while (!done) {
        sound.hear(uproar());
        sound.play(Cue::Bump);
        sound.setVolumes({});
        sound.next();
        ordered = true;
        ordered.notify_one();
        std::this_thread::yield();
    }
    device.join();
    EXPECT_GT(levelOf(frames), -30);
    EXPECT_LT(peakOf(frames), 1);
}

}  // namespace
}  // namespace hairpin::audio
