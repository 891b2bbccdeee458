#include "game/replay/replay_file.hpp"
#include "road/math/hasher.hpp"
#include "tests/game/save/saved_files.hpp"
#include "tests/support/recorded_lap.hpp"
#include "tests/support/sample_tracks.hpp"

namespace hairpin::save {
namespace {

class SavedGhosts : public SavedFiles {
protected:
    static double timeOf(const replay::Replay& lap) { return lap.cars.at(0).laps.at(0).end; }

    bool submit(Profile& profile, const replay::Replay& lap) const {
        return profile.submitLap(level, {timeOf(lap), {10.1, 1 / 3.0}, "car", "Zoë"}, [&] { return lap; });
    }
    double storedGhostTime(int rules = 1) const { return start(rules).bestGhost(level).value().lapTime(); }

    road::Track track = testing::randomLoop(1);
    content::Level level{{}, track, testing::built(track)};
    replay::Replay fast = testing::recordedLap(level, ai::DriverKind::Ai);
    replay::Replay slow = testing::recordedLap(level, ai::DriverKind::Keyboard);
    std::string stem = "data/records/" + road::hashText(level.road.hash) + "/rules-1";
};

TEST_F(SavedGhosts, TheBestLapAndItsGhostAreThereAtOnceAndAfterARestart) {
    Profile profile = start();
    EXPECT_FALSE(profile.bestGhost(level));
    EXPECT_TRUE(submit(profile, slow));
    EXPECT_TRUE(submit(profile, fast));
    EXPECT_EQ(profile.bestGhost(level).value().lapTime(), timeOf(fast));
    EXPECT_EQ(told(profile), "");
    EXPECT_EQ(start().records(level).bestLap, (LapRecord{timeOf(fast), {10.1, 1 / 3.0}, "car", "Zoë"}));
    EXPECT_EQ(storedGhostTime(), timeOf(fast));
}

TEST_F(SavedGhosts, NoGhostIsMadeForALapThatIsNoRecord) {
    Profile profile = start();
    submit(profile, fast);
    for (const double time : {timeOf(fast), timeOf(slow), 0.0, std::nan("")}) {
        EXPECT_FALSE(profile.submitLap(level, {time}, [&] {
            ADD_FAILURE() << time;
            return slow;
        }));
    }
}

TEST_F(SavedGhosts, AnotherGamesSlowerLapReplacesNothing) {
    Profile first = start();
    Profile second = start();
    second.records(level);
    submit(first, fast);
    first.flush();
    submit(second, slow);
    second.flush();
    EXPECT_EQ(start().records(level).bestLap.value().time, timeOf(fast));
    EXPECT_EQ(storedGhostTime(), timeOf(fast));
}

TEST_F(SavedGhosts, OneFromEarlierRulesIsRacedUntilThereIsANewOne) {
    folder.write(stem + ".replay", replay::encodeReplay(fast));
    EXPECT_EQ(storedGhostTime(3), timeOf(fast));
    Profile profile = start(3);
    EXPECT_TRUE(submit(profile, slow));
    profile.flush();
    EXPECT_EQ(storedGhostTime(3), timeOf(slow));
    EXPECT_EQ(storedGhostTime(1), timeOf(fast));
}

TEST_F(SavedGhosts, ADamagedOneIsSetAside) {
    const std::string cutShort = replay::encodeReplay(fast).substr(0, 200);
    folder.write(stem + ".replay", cutShort);
    Profile profile = start();
    EXPECT_FALSE(profile.bestGhost(level));
    submit(profile, slow);
    EXPECT_TRUE(tells(profile, "set aside"));
    EXPECT_EQ(folder.read(stem + ".replay.damaged-1"), cutShort);
    EXPECT_EQ(storedGhostTime(), timeOf(slow));
}

TEST_F(SavedGhosts, OneOfANewerReleaseIsLeftAlone) {
    const std::string newer = replay::seal("unknown", replay::kReplayFormat + 1);
    folder.write(stem + ".replay", newer);
    Profile profile = start();
    submit(profile, fast);
    EXPECT_TRUE(tells(profile, "newer release"));
    EXPECT_EQ(folder.read(stem + ".replay"), newer);
}

TEST_F(SavedGhosts, KeptReplaysGetNewNamesAndAreListedNewestFirst) {
    level.track.name = "../My Track!";
    Profile profile = start();
    const std::filesystem::path first = profile.keepReplay(level, fast);
    const std::filesystem::path second = profile.keepReplay(level, slow);
    EXPECT_EQ(profile.replayFiles(), (std::vector{second, first}));
    EXPECT_TRUE(first.string().ends_with("-my-track.replay")) << first;
    EXPECT_EQ(first.parent_path(), folder.path() / "data/replays");
    EXPECT_EQ(folder.read(first), replay::encodeReplay(fast));
}

TEST_F(SavedGhosts, AProfileInMemoryRemembersWithoutFiles) {
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(folder.path());
    Profile profile = Profile::inMemory();
    profile.saveSettings();
    profile.saveDocument("cups", 1, "wins = 1\n");
    EXPECT_TRUE(submit(profile, fast));
    EXPECT_FALSE(submit(profile, slow));
    EXPECT_TRUE(profile.bestGhost(level));
    EXPECT_TRUE(profile.loadDocument("cups", 1, {}));
    EXPECT_TRUE(profile.keepReplay(level, fast).empty());
    EXPECT_EQ(told(profile), "");
    std::filesystem::current_path(before);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace hairpin::save
