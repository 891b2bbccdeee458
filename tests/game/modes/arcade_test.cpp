#include <gtest/gtest.h>

#include "game/modes/arcade.hpp"
#include "game/modes/par_times.hpp"
#include "tests/support/race_study.hpp"

namespace hairpin::modes {
namespace {

TEST(Arcade, AKeyboardBeatsTheClockAndNoHandsNeverDo) {
    int normalFinishes = 0;
    for (const int seed : {1, 2, 3, 4}) {
        const auto finishes = [&](Difficulty difficulty, ai::DriverKind driver) {
            return testing::studyArcade(testing::levelOf(testing::seededCircuit(seed)), difficulty, seed, driver)
                .player.finished;
        };
        EXPECT_TRUE(finishes(Difficulty::Easy, ai::DriverKind::Keyboard));
        EXPECT_FALSE(finishes(Difficulty::Easy, ai::DriverKind::HandsOff));
        normalFinishes += finishes(Difficulty::Normal, ai::DriverKind::Keyboard) ? 1 : 0;
    }
    EXPECT_GE(normalFinishes, 3);
}

Contest straightArcade(int traffic) {
    return {testing::levelOf(testing::straightTrack(30)),
            {.mode = Mode::Arcade, .grid = {playerEntrant("Driver", "")}, .traffic = traffic}};
}

TEST(Arcade, TheClockWaitsForTheStartAndEndsTheRunWhenItIsOut) {
    Contest contest = straightArcade(0);
    const double allowed = contest.tally().timeLeft;
    const sim::Input idle;
    for (int tick = 0; tick < sim::ticksIn(100) && !contest.playersFinished(); ++tick) contest.tick({&idle, 1});
    EXPECT_TRUE(contest.tally().over);
    EXPECT_NEAR(contest.race().time(), allowed, 0.02);
    EXPECT_EQ(contest.tally().score(), 0);
    EXPECT_EQ(
        ArcadeRules(contest.road(), contest.config()).limit(sim::Input({.throttle = 1}), contest.tally()).throttle(),
        0);
}

TEST(Arcade, CheckpointsAddTimeAndPassesChain) {
    Contest contest = straightArcade(8);
    ai::TestDriver driver(ai::DriverKind::Ai, contest.road(), contest.config().grid[0].handling);
    std::size_t extensions = 0;
    int passes = 0;
    while (!contest.playersFinished()) {
        const sim::Input input = driver.drive(contest.race(), 0);
        contest.tick({&input, 1});
        const Tally& state = contest.tally();
        extensions += state.secondsGained > 0 ? 1 : 0;
        if (state.passPoints == 0) continue;
        EXPECT_EQ(state.chain, ++passes);
        EXPECT_EQ(state.passPoints, passes * (state.closePass ? 200 : 100));
    }
    EXPECT_EQ(extensions, contest.road().checkpoints.size());
    EXPECT_GE(passes, 3);
    EXPECT_GT(contest.tally().points, 1000 * contest.tally().timeLeft);
}

TEST(ParTimes, HaveASplitForEachSectorAndAFasterFlyingLap) {
    const road::Road road = testing::built(testing::seededCircuit(1));
    const ParTimes par(road);
    ASSERT_EQ(par.splits().size(), road.checkpoints.size() + 1);
    EXPECT_TRUE(std::is_sorted(par.splits().begin(), par.splits().end()));
    EXPECT_LT(par.bestLap(), par.splits().back());
    EXPECT_GT(par.timeFor(Medal::Gold), par.bestLap());
}

TEST(ParTimes, AwardEachMedalUpToItsTime) {
    const ParTimes par(testing::built(testing::straightTrack(20)));
    for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
        EXPECT_EQ(par.medalFor(par.timeFor(medal)), medal);
        EXPECT_LT(par.medalFor(par.timeFor(medal) + 0.01), medal);
    }
    EXPECT_EQ(par.medalFor(0), Medal::None);
}

}  // namespace
}  // namespace hairpin::modes
