#include "game/replay/playback.hpp"

#include <gtest/gtest.h>

#include "game/replay/ghost.hpp"
#include "tests/game/replay/recordings.hpp"

namespace hairpin::replay {
namespace {

using testing::Recording;

std::vector<sim::EventKind> timingEventsOf(const sim::Race& race) {
    using enum sim::EventKind;
    std::vector<sim::EventKind> kinds;
    for (const sim::Event& event : race.events()) {
        if (event.kind != Checkpoint && event.kind != Boost && event.kind != BoostEarned) kinds.push_back(event.kind);
    }
    std::sort(kinds.begin(), kinds.end());
    return kinds;
}

TEST(Playback, SeeksBothWaysToTheVeryStatesThatWereRaced) {
    Recording recording;
    const Replay replay = testing::throughAFile(recording.runToFinish());
    Playback playback(replay, content::Course::of(Recording::shortLoop()));
    playback.scout(replay.ticks);
    for (const int tick : {replay.ticks - 1, 3, 2000, 599, 600}) {
        playback.seek(tick);
        playback.step();
        EXPECT_EQ(stateHash(playback.contest().race()), stateHash(recording.states[tick + 1])) << tick;
    }
    EXPECT_TRUE(playback.contest().raceCounts(replay.firstPlayer()));
}

TEST(Playback, AFarSeekShowsKeyframesUntilTheScoutArrives) {
    Recording recording;
    Playback playback(recording.runToFinish(), content::Course::of(Recording::shortLoop()));
    playback.seek(3000);
    EXPECT_FALSE(playback.exact());
    EXPECT_NEAR(playback.contest().race().carSlots[0].distance, recording.states[3000].carSlots[0].distance, 0.01);
    playback.scout(3000);
    playback.step();
    EXPECT_EQ(stateHash(playback.contest().race()), stateHash(recording.states[3001]));
}

TEST(Playback, KeyframesFollowTheRaceWhenTheInputsNoLongerDo) {
    Recording recording;
    Replay replay = recording.runToFinish();
    for (InputRun& run : replay.cars.back().inputs) run.input = sim::Input({.steer = 1, .throttle = 1});
    Playback playback(replay, content::Course::of(Recording::shortLoop()));
    while (!playback.ended()) {
        playback.step();
        const sim::Race& shown = playback.contest().race();
        const sim::Race& raced = recording.states[playback.tick()];
        ASSERT_EQ(timingEventsOf(shown), timingEventsOf(raced)) << shown.tick;
        for (int car = 0; car < raced.carCount; ++car) {
            ASSERT_NEAR(shown.carSlots[car].distance, raced.carSlots[car].distance, 2) << shown.tick;
            ASSERT_NEAR(shown.carSlots[car].offset, raced.carSlots[car].offset, 1) << shown.tick;
            ASSERT_EQ(shown.carSlots[car].lap, raced.carSlots[car].lap) << shown.tick;
        }
        ASSERT_NEAR(shown.trafficSlots[0].distance, raced.trafficSlots[0].distance, 2) << shown.tick;
    }
    EXPECT_FALSE(playback.exact());
}

TEST(Playback, AReplayFromOtherRulesPlaysToItsFinishAndIsAGhost) {
    road::Diagnostics diagnostics;
    const Replay replay = readReplay(testing::replayFixtures() / "other-rules.replay", diagnostics).value();
    ASSERT_NE(replay.rulesVersion, sim::kRulesVersion);
    Playback playback(replay, courseOf(replay, diagnostics));
    while (!playback.ended()) playback.step();
    const sim::Car& car = playback.contest().race().carSlots[replay.firstPlayer()];
    EXPECT_FALSE(playback.exact());
    EXPECT_TRUE(car.finished);
    EXPECT_GT(car.distance, playback.contest().road().length());
    EXPECT_EQ(Ghost::ofBestLap(replay).value().lapTime(), car.bestLapTime());
}

TEST(Ghost, RetracesTheBestLap) {
    Recording recording({.mode = modes::Mode::TimeTrial, .grid = {modes::playerEntrant("Driver", "")}, .laps = 2});
    const Ghost ghost = Ghost::ofBestLap(testing::throughAFile(recording.runToFinish())).value();
    const sim::Car& finished = recording.states.back().carSlots[0];
    const road::Road& road = recording.contest.road();
    ASSERT_EQ(ghost.lapTime(), finished.lapTime(1));
    EXPECT_EQ(ghost.roadHash(), road.hash);
    for (const sim::Race& race : recording.states) {
        if (race.carSlots[0].lap != 1) continue;
        const Ghost::Pose pose = ghost.at(race.time() - finished.lapStart(1)).value();
        ASSERT_NEAR(pose.distance, race.carSlots[0].distance - road.length(), 0.25) << race.tick;
        ASSERT_NEAR(pose.offset, race.carSlots[0].offset, 0.25) << race.tick;
    }
    ASSERT_EQ(ghost.splits().size(), 3U);
    EXPECT_NEAR(ghost.at(ghost.splits()[1]).value().distance, road.checkpoints[1], 0.1);
    EXPECT_FALSE(ghost.at(-0.01));
    EXPECT_FALSE(ghost.at(ghost.lapTime() + 0.01));
}

TEST(Ghost, NeedsALapThatCounts) {
    Recording recording;
    EXPECT_FALSE(Ghost::ofBestLap(recording.runTo(600)));
    Replay replay = recording.runToFinish();
    for (Lap& lap : replay.cars.back().laps) lap.counts = false;
    EXPECT_FALSE(Ghost::ofBestLap(replay));
}

}  // namespace
}  // namespace hairpin::replay
