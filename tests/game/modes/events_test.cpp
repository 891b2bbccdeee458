#include <gtest/gtest.h>

#include "game/modes/simulation.hpp"
#include "tests/support/race_study.hpp"

namespace hairpin::modes {
namespace {

using ai::DriverKind;

Contest eventOf(Mode mode, Difficulty difficulty = Difficulty::Easy) {
    road::Track track = testing::seededCircuit(1);
    track.laps = 2;
    return {testing::levelOf(track), usualConfig(mode, track, {playerEntrant("Driver", "")}, difficulty, 4, 1)};
}

Contest driven(Mode mode, DriverKind driver) {
    Contest contest = eventOf(mode);
    simulate(contest, driver);
    return contest;
}

const sim::Car& playerOf(const Contest& contest) {
    return contest.race().cars().back();
}

TEST(Elimination, TakesTheLastCarEachTimeAndKeepsTheirOrder) {
    Contest contest = eventOf(Mode::Elimination);
    std::vector<int> gone;
    simulate(contest, DriverKind::Ai, [&](sim::Input) {
        if (contest.tally().justOut >= 0) gone.push_back(contest.tally().justOut);
    });
    ASSERT_GE(gone.size(), 3U);
    for (std::size_t i = 0; i < gone.size(); ++i)
        EXPECT_EQ(contest.race().carSlots[gone[i]].position, 5 - static_cast<int>(i));
    EXPECT_EQ(playerOf(contest).position, 1);
    EXPECT_EQ(contest.race().carSlots[gone.front()].speed, 0);
    EXPECT_GT(contest.race().carSlots[gone.front()].shieldTicks, 0);
}

TEST(Elimination, EndsForAPlayerWhoIsLast) {
    const Contest contest = driven(Mode::Elimination, DriverKind::HandsOff);
    EXPECT_TRUE(contest.tally().over && !contest.tally().won);
    EXPECT_EQ(contest.tally().out.count(), 1U);
    EXPECT_EQ(playerOf(contest).position, 5);
}

TEST(Duel, IsWithOneRivalAndEndsInAKnockoutEitherWay) {
    for (const DriverKind driver : {DriverKind::Ai, DriverKind::HandsOff}) {
        const Contest contest = driven(Mode::Duel, driver);
        EXPECT_EQ(contest.race().carCount, 2);
        EXPECT_TRUE(contest.tally().over);
        EXPECT_EQ(contest.tally().lead, driver == DriverKind::Ai ? 300 : -300);
        EXPECT_EQ(playerOf(contest).position, driver == DriverKind::Ai ? 1 : 2);
    }
}

TEST(TimedScores, RewardWhatTheyAreForAndStopWithTheClock) {
    EXPECT_EQ(driven(Mode::SlideScore, DriverKind::FlatOut).tally().score(), 0);
    for (const Mode mode : {Mode::SlideScore, Mode::Overtaking, Mode::TokenHunt}) {
        Contest idle = driven(mode, DriverKind::HandsOff);
        EXPECT_GT(driven(mode, DriverKind::Ai).tally().score(), 3 * idle.tally().score() + 20) << traitsOf(mode).name;
        ASSERT_TRUE(idle.tally().over);
        const Tally atEnd = idle.tally();
        const sim::Input input({.throttle = 1});
        for (int tick = 0; tick < sim::ticksIn(8); ++tick) idle.tick({&input, 1});
        EXPECT_EQ(idle.tally().score(), atEnd.score());
        EXPECT_EQ(idle.tally().overAt, atEnd.overAt);
        EXPECT_EQ(playerOf(idle).speed, 0);
    }
}

TEST(TokenHunt, LaysItsTrailsOnAnyRoadAndAllOnIt) {
    for (const road::Track& track : {testing::straightTrack(1), testing::switchbacks(4), testing::randomLoop(3)}) {
        const Contest contest(testing::levelOf(track),
                              {.mode = Mode::TokenHunt, .grid = {playerEntrant("Driver", "")}});
        EXPECT_GE(contest.road().items.size(), 5U);
        for (const road::Item& item : contest.road().items)
            EXPECT_LT(std::abs(item.offset), contest.road().widthAt(item.distance) / 2);
        EXPECT_EQ(contest.road().hash, testing::built(track).hash);
    }
}

TEST(Events, GoOnAlikeAfterARewind) {
    for (const Mode mode : {Mode::Elimination, Mode::Duel, Mode::SlideScore, Mode::Overtaking, Mode::TokenHunt}) {
        Contest contest = eventOf(mode, Difficulty::Hard);
        contest.setAutopilot(contest.players().front(), true);
        const auto run = [&](double seconds) {
            const sim::Input none;
            for (int tick = 0; tick < sim::ticksIn(seconds); ++tick) contest.tick({&none, 1});
            return std::tuple(stateHash(contest.race()), contest.tally().points, contest.tally().timeLeft,
                              contest.tally().out);
        };
        run(10);
        const Contest::Snapshot before = contest.snapshot();
        const auto first = run(30);
        contest.restore(before);
        EXPECT_EQ(run(30), first) << traitsOf(mode).name;
    }
}

}  // namespace
}  // namespace hairpin::modes
