#include "game/modes/contest.hpp"

#include <gtest/gtest.h>

#include "tests/support/race_study.hpp"

namespace hairpin::modes {
namespace {

using testing::levelOf;

TEST(Contest, ALapOnAChangedRoadSetsNoRecordButARenamedOneDoes) {
    road::Track track = testing::randomLoop(1);
    Contest contest(levelOf(track), {.grid = {playerEntrant("Driver", "")}, .laps = 3});
    track.name = "Another name";
    contest.changeLevel(levelOf(track));
    EXPECT_TRUE(contest.raceCounts(0));

    track.points[2].position.x += 5;
    contest.changeLevel(levelOf(track));
    EXPECT_FALSE(contest.lapCounts(0, 0));
    EXPECT_TRUE(contest.lapCounts(0, 1));
    EXPECT_FALSE(contest.raceCounts(0));
}

}  // namespace
}  // namespace hairpin::modes
