#include "game/modes/contest.hpp"

#include <gtest/gtest.h>

#include "game/modes/rewind.hpp"

#include "tests/support/race_study.hpp"

namespace hairpin::modes {
namespace {

using testing::levelOf;

TEST(Contest, ALapOnAChangedRoadSetsNoRecordButARenamedOneDoes) {
    road::Track track = testing::randomLoop(1);
    Contest contest(levelOf(track), {.grid = {playerEntrant("Driver", "")}, .laps = 3});
    track.name = "Another name";
    contest.changeCourse(content::Course::of(levelOf(track)));
    EXPECT_TRUE(contest.raceCounts(0));

    track.points[2].position.x += 5;
    contest.changeCourse(content::Course::of(levelOf(track)));
    EXPECT_FALSE(contest.lapCounts(0, 0));
    EXPECT_FALSE(contest.lapCounts(0, 1));
    EXPECT_FALSE(contest.raceCounts(0));
}

TEST(Rewind, GoesBackFiveSecondsToTheVeryStateAndSpoilsOnlyThatLap) {
    RaceConfig config{.grid = {playerEntrant("Driver", "")}, .laps = 3, .traffic = 5};
    addRivals(config, 4);
    Contest contest(levelOf(testing::randomLoop(1)), config);
    const sim::Input input({.throttle = 1});
    Rewind rewind;
    std::vector<std::uint64_t> hashes;
    const auto runTo = [&](int tick) {
        while (contest.race().tick < tick) {
            hashes.push_back(stateHash(contest.race()));
            rewind.note(contest);
            contest.tick({&input, 1});
        }
        return stateHash(contest.race());
    };
    const std::uint64_t end = runTo(sim::ticksIn(12));
    while (rewind.stepBack(contest)) ASSERT_EQ(stateHash(contest.race()), hashes[contest.race().tick]);
    EXPECT_EQ(contest.race().tick, sim::ticksIn(7));
    EXPECT_EQ(runTo(sim::ticksIn(12)), end);
    EXPECT_FALSE(contest.lapCounts(contest.players().front(), 0));
    EXPECT_TRUE(contest.lapCounts(contest.players().front(), 1));
}

}  // namespace
}  // namespace hairpin::modes
