#include "game/replay/verify.hpp"

#include <gtest/gtest.h>

#include "tests/game/replay/recordings.hpp"

namespace hairpin::replay {
namespace {

using testing::Recording;

std::string verdictOn(const Replay& replay) {
    road::Diagnostics diagnostics;
    return verify(testing::throughAFile(replay), diagnostics).ok ? "ok" : diagnostics.all().at(0).message;
}

bool failsFor(const Replay& replay, std::string_view reason) {
    return verdictOn(replay).find(reason) != std::string::npos;
}

TEST(Verify, PinnedReplaysStillGiveTheirResults) {
    int pinned = 0;
    for (const auto& entry : std::filesystem::directory_iterator(testing::replayFixtures() / "pinned")) {
        road::Diagnostics diagnostics;
        const Replay replay = readReplay(entry.path(), diagnostics).value();
        EXPECT_EQ(replay.rulesVersion, sim::kRulesVersion);
        EXPECT_EQ(verdictOn(replay), "ok")
            << entry.path() << ": if races were meant to change, raise kRulesVersion and run scripts/pin-replays";
        ++pinned;
    }
    EXPECT_GE(pinned, 5);
}

TEST(Verify, ARaceOfTwoPlayersVerifiesWhereverItIsCut) {
    Recording recording(Recording::busyRace(2));
    for (const int tick : {0, 1, kKeyframeTicks, 1001, 4000}) EXPECT_EQ(verdictOn(recording.runTo(tick)), "ok") << tick;
}

TEST(Verify, AClaimThatTheInputsDoNotBearOutFails) {
    const Replay good = Recording().runToFinish();
    Replay steered = good;
    for (InputRun& run : steered.cars.back().inputs) run.input = sim::Input({.steer = 1, .throttle = 1});
    EXPECT_TRUE(failsFor(steered, "final state"));
    Replay quicker = good;
    quicker.cars.back().laps.back().end -= 0.01;
    EXPECT_TRUE(failsFor(quicker, "lap times"));
    Replay moved = good;
    moved.cars.back().keyframes[40].steps[Keyframe::Distance] += 100;
    EXPECT_TRUE(failsFor(moved, "keyframes"));
    Replay older = good;
    older.rulesVersion = 0;
    EXPECT_TRUE(failsFor(older, "version 0 of the rules"));
    older.rulesVersion = steered.rulesVersion = 1;
    EXPECT_EQ(verdictOn(older), "ok");
    EXPECT_TRUE(failsFor(steered, "version 1 of the rules"));
    Replay trackless = good;
    trackless.track = "points = 3";
    EXPECT_TRUE(failsFor(trackless, "can't be built"));
}

TEST(Recorder, ARewoundRaceVerifiesButItsLapDoesNotCount) {
    Recording recording;
    recording.runTo(701);
    const modes::Contest::Snapshot snapshot = recording.contest.snapshot();
    recording.runTo(1900);
    recording.contest.restore(snapshot);
    recording.recorder.rewindTo(701);
    const Replay replay = recording.runToFinish();
    EXPECT_EQ(verdictOn(replay), "ok");
    EXPECT_FALSE(replay.cars.back().laps.at(0).counts);
    EXPECT_EQ(replay.cars.back().laps.at(0).splits.size(), 2U);
    EXPECT_EQ(replay.cars.back().bestLap(), 1U);
}

TEST(Recorder, ARaceOnAnEditedRoadSaysWhyItCannotBeVerified) {
    Recording recording;
    recording.runTo(500);
    const auto unchanged = Recording::shortLoop();
    recording.contest.changeCourse(content::Course::of(Recording::shortLoop(16)));
    recording.drivers.clear();
    recording.drivers.emplace_back(ai::DriverKind::FlatOut, unchanged->road, sim::Handling());
    EXPECT_TRUE(failsFor(recording.runTo(600), "edited during the race"));
}

}  // namespace
}  // namespace hairpin::replay
