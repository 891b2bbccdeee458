#include <gtest/gtest.h>

#include <set>

#include "game/content/car_catalog.hpp"
#include "game/sim/gearbox.hpp"
#include "tests/game/sim/test_race.hpp"
#include "tests/support/listening.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::audio {
namespace {

using namespace hairpin::testing;

constexpr Volumes kEngineOnly{.music = 0, .effects = 0};
constexpr Volumes kEffectsOnly{.music = 0, .engine = 0};

/// Two cars on a straight, which stay where they are put. The first listens, and the second starts out of earshot.
struct Stage : sim::TestRace {
    explicit Stage(const Volumes& volumes, road::Weather weather = road::Weather::Clear)
        : TestRace(straightTrack(20), 2), raceSound(sound, {.grid = {modes::playerEntrant("", "wedge")}}, weather) {
        sound.setVolumes(volumes);
        place(0, 500, 0, 50);
        place(1, 1500, 0, 50);
        car().input = sim::Input({.throttle = 1});
    }
    Frames listen(
        double seconds, const std::function<void()>& eachFrame = [] {}) {
        return record(sound, seconds, [&] {
            eachFrame();
            raceSound.update(race, road, listeners);
        });
    }
    /// Once the sound has caught up with the state.
    Frames settled(double seconds = 0.3) {
        listen(0.8);
        return listen(seconds);
    }
    Frames hearEvent(const sim::Event& event) {
        race.eventCount = 0;
        race.report(event);
        raceSound.noteEvents(race, road, listeners);
        return record(sound, 0.5);
    }

    Sound sound;
    RaceSound raceSound;
    std::vector<int> listeners{0};
};

Frames engineSound(const EngineSound& engine, double seconds = 1) {
    Sound sound;
    sound.setVolumes(kEngineOnly);
    return record(sound, seconds, [&] { sound.hear({.listeners = {{{.id = 0, .gain = 1, .engine = engine}}}}); });
}

TEST(EngineSound, ItsPitchIsTheRateOfFiring) {
    for (const int cylinders : {4, 8, 12}) {
        for (const float revs : {0.5F, 0.7F, 0.9F}) {
            const Frames frames = engineSound({{.cylinders = cylinders, .redline = 6000, .roughness = 0}, revs, 1});
            const double firing = 6000.0 * revs / 120 * cylinders;
            EXPECT_NEAR(strongestFrequency(between(frames, 0.8, 1), firing * 0.55, firing * 1.8) / firing, 1, 0.02)
                << cylinders << " cylinders at " << revs;
        }
    }
}

TEST(EngineSound, ItsPitchFollowsTheRevsThroughAChangeOfGear) {
    Stage stage(kEngineOnly);
    const content::EngineVoice voice = content::carById("wedge").engine;
    std::vector<double> pitches;
    for (const double speed : {35, 40, 46, 48}) {
        stage.car().speed = speed;
        const double firing = voice.redline * sim::engineState(stage.car(), false).revs / 120 * voice.cylinders;
        pitches.push_back(strongestFrequency(stage.settled(), firing * 0.7, firing * 1.4));
        EXPECT_NEAR(pitches.back() / firing, 1, 0.02) << speed;
    }
    EXPECT_GT(pitches[2], pitches[0] * 1.25);
    EXPECT_LT(pitches[3], pitches[2] * 0.85);
}

TEST(EngineSound, IsLouderUnderLoadAndPopsOnTheOverrun) {
    const EngineSound coasting{{.crackle = 0}, 0.8F, 0};
    const Frames quiet = engineSound(coasting);
    EXPECT_GT(levelOf(engineSound({coasting.voice, 0.8F, 1})), levelOf(quiet) + 3);

    Stage stage(kEngineOnly);
    stage.settled();
    stage.car().input = {};
    const Frames lifted = stage.listen(8);
    EXPECT_GT(peakOf(between(lifted, 0.2, 2)), 1.3F * peakOf(between(lifted, 6, 8)));
}

TEST(EngineSound, ACarsFileSetsItsVoiceWithinLimits) {
    const ScratchFolder folder;
    road::Diagnostics diagnostics;
    const auto read = [&](const std::string& keys) {
        return content::readCarSpec(folder.write("car.toml", "paint = 0\nengine = {" + keys + "}"), diagnostics);
    };
    const content::EngineVoice voice = read("cylinders = 5, turbo = 1").value().engine;
    EXPECT_EQ(voice.cylinders, 5);
    EXPECT_EQ(voice.turbo, 1);
    EXPECT_FALSE(read("cylinders = 0"));
    EXPECT_EQ(diagnostics.all().at(0).position.line, 2);
}

TEST(EngineSound, EachCarHasItsOwnVoice) {
    std::set<std::pair<int, float>> voices;
    for (const content::CarSpec& car : content::builtInCars()) voices.emplace(car.engine.cylinders, car.engine.redline);
    EXPECT_EQ(voices.size(), content::builtInCars().size());
}

TEST(RaceSound, ACarThatCutsAcrossMovesFromOneEarToTheOther) {
    Stage stage(kEngineOnly);
    stage.place(1, 502, -5, 40);
    stage.car(1).input = stage.car().input;
    const double before = balanceOf(stage.settled());
    stage.car(1).offset = 0;
    const double ahead = balanceOf(stage.settled());
    stage.car(1).offset = 5;
    EXPECT_LT(before, ahead - 1);
    EXPECT_GT(balanceOf(stage.settled()), ahead + 1);
}

TEST(RaceSound, APassingCarSwingsOutToItsSideAndDropsInPitch) {
    Stage stage(kEngineOnly);
    stage.car() = {};
    stage.place(0, 500, 0, 0);
    stage.place(1, 440, 4, 40);
    stage.car(1).input = sim::Input({.throttle = 1});
    const Frames frames = stage.listen(3, [&] { stage.car(1).distance += 40.0 / 60; });
    EXPECT_GT(balanceOf(between(frames, 1.4, 1.6)), balanceOf(between(frames, 0.3, 0.6)) + 3);
    EXPECT_GT(balanceOf(between(frames, 1.4, 1.6)), balanceOf(between(frames, 2.5, 2.8)) + 3);
    const double coming = strongestFrequency(between(frames, 0.7, 0.9), 320, 520);
    const double going = strongestFrequency(between(frames, 2.1, 2.3), 320, 520);
    EXPECT_NEAR(coming / going, (343.0 + 40) / (343 - 40), 0.03);
}

TEST(RaceSound, SplitScreenPutsEachPlayerOnASide) {
    Stage stage(kEngineOnly);
    stage.listeners = {0, 1};
    stage.car(1).speed = 0;
    EXPECT_LT(balanceOf(stage.settled()), -2);
    stage.listeners = {1, 0};
    EXPECT_GT(balanceOf(stage.settled()), 2);
}

TEST(RaceSound, WhatTheCarDoesAndTouchesIsHeard) {
    const std::vector<std::pair<const char*, std::function<void(Stage&)>>> cases{
        {"slide", [](Stage& stage) { stage.car().slide = 1; }},
        {"grass", [](Stage& stage) { stage.car().offRoad = 1; }},
        {"kerb", [](Stage& stage) { stage.car().offset = 5.8; }},
        {"wall", [](Stage& stage) { stage.car().scrapeSide = 1; }},
        {"boost", [](Stage& stage) { stage.car().boostTicks = 1; }},
        {"slipstream", [](Stage& stage) { stage.car().slipstream = 1; }},
        {"wind", [](Stage& stage) { stage.car().speed = 85; }},
        {"dirt", [](Stage& stage) { stage.road.segments[500].surface = road::Surface::Dirt; }},
    };
    const double plain = levelOf(Stage(kEffectsOnly).settled());
    for (const auto& [name, change] : cases) {
        Stage stage(kEffectsOnly);
        change(stage);
        EXPECT_GT(levelOf(stage.settled()), plain + 3) << name;
    }
    EXPECT_GT(levelOf(Stage(kEffectsOnly, road::Weather::Rain).settled()), plain + 2);
}

TEST(RaceSound, AKerbRumblesOnItsSideAtARateThatFollowsTheSpeed) {
    Stage stage(kEffectsOnly);
    stage.place(0, 500, -5.8, 26);
    const Frames slow = stage.settled(1);
    stage.car().speed = 39;
    EXPECT_LT(balanceOf(slow), -4);
    EXPECT_NEAR(strongestFrequency(stage.settled(1), 16, 36) / strongestFrequency(slow, 16, 36), 1.5, 0.05);
}

TEST(RaceSound, ATunnelEchoes) {
    const auto afterTheEngineStops = [](road::Structure structure) {
        Stage stage(kEngineOnly);
        stage.road.segments[500].structure = structure;
        stage.settled();
        stage.sound.setVolumes({.music = 0, .engine = 0, .effects = 0});
        return levelOf(between(stage.listen(0.5), 0.25, 0.5));
    };
    EXPECT_GT(afterTheEngineStops(road::Structure::Tunnel), -45);
    EXPECT_LT(afterTheEngineStops(road::Structure::None), -80);
}

TEST(RaceSound, FadesOutWhenItIsNoLongerFed) {
    Stage stage({.music = 0});
    const Frames driving = stage.settled();
    const Frames paused = record(stage.sound, 1);
    EXPECT_LT(levelOf(between(paused, 0.25, 0.3)), levelOf(driving) - 6);
    EXPECT_GT(levelOf(between(paused, 0.25, 0.3)), levelOf(driving) - 30);
    EXPECT_EQ(peakOf(between(paused, 0.8, 1)), 0);
    EXPECT_NEAR(levelOf(stage.settled()), levelOf(driving), 2);
}

TEST(RaceSound, OnlyTheListenersImpactsAreHeardAndFromTheirSide) {
    Stage stage(kEffectsOnly);
    EXPECT_EQ(peakOf(stage.hearEvent({sim::EventKind::Crash, 1, 30, 1})), 0);
    const Frames nudge = stage.hearEvent({sim::EventKind::Bump, 0, 1, -1});
    const Frames crash = stage.hearEvent({sim::EventKind::Crash, 0, 30, 1});
    EXPECT_LT(balanceOf(nudge), -3);
    EXPECT_GT(balanceOf(crash), 3);
    EXPECT_GT(levelOf(crash), levelOf(nudge) + 6);
}

}  // namespace
}  // namespace hairpin::audio
