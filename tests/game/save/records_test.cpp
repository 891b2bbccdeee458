#include "tests/game/save/saved_files.hpp"

namespace hairpin::save {
namespace {

class SavedRecords : public SavedFiles {
protected:
    static constexpr const char* kTrack = "points = [[0, 0], [0, 400], [300, 500], [400, 100]]\n";
    static constexpr const char* kMoved = "points = [[0, 0], [0, 400], [300, 520], [400, 100]]\n";

    content::Level edit(const std::string& text) const {
        road::Diagnostics diagnostics;
        return *content::loadLevel(folder.write("mine.toml", text), diagnostics);
    }
};

TEST_F(SavedRecords, OnlyABetterResultIsANewBest) {
    Profile profile = start();
    const content::Level level = someLevel();
    EXPECT_FALSE(profile.submitResult(level, {}, {.score = 0}));
    EXPECT_TRUE(profile.submitResult(level, {}, {.score = 10}));
    EXPECT_FALSE(profile.submitResult(level, {}, {.score = 10}));
    EXPECT_TRUE(profile.submitResult(level, {}, {.position = 5}));
    EXPECT_FALSE(profile.submitResult(level, {}, {.position = 6}));
    EXPECT_FALSE(profile.submitResult(level, {}, {.position = 0}));
    EXPECT_TRUE(profile.submitResult(level, {}, {.position = 1}));
    EXPECT_EQ(told(profile), "");
    EXPECT_EQ(start().records(level), (TrackRecords{.bests = {{{}, {1, 10}}}}));
}

TEST_F(SavedRecords, TwoGamesAtOnceKeepTheBestOfBoth) {
    const content::Level level = someLevel();
    Profile first = start();
    Profile second = start();
    second.records(level);
    first.submitResult(level, {}, {.score = 900});
    first.submitResult(level, {}, {.position = 8});
    first.flush();
    second.submitResult(level, {}, {.score = 100});
    second.submitResult(level, {}, {.position = 2});
    second.flush();
    EXPECT_EQ(start().records(level), (TrackRecords{.bests = {{{}, {2, 900}}}}));
}

TEST_F(SavedRecords, MovingAWaypointRetiresThemOnceAndUndoingBringsThemBack) {
    start().submitResult(edit(kTrack), {}, {.score = 10});
    const content::Level moved = edit(kMoved);
    Profile profile = start();
    profile.noteLevelOpened(moved);
    profile.noteLevelOpened(moved);
    EXPECT_TRUE(tells(profile, "mine has changed, so its records and ghost are retired"));
    EXPECT_TRUE(profile.records(moved).empty());

    Profile later = start();
    later.noteLevelOpened(moved);
    later.noteLevelOpened(edit(kTrack));
    EXPECT_EQ(told(later), "");
    EXPECT_EQ(later.records(edit(kTrack)).bestIn({}).score, 10);
    later.noteLevelOpened(moved);
    EXPECT_TRUE(tells(later, "retired"));
}

TEST_F(SavedRecords, EditingACommentKeepsThem) {
    start().submitResult(edit(kTrack), {}, {.score = 10});
    const content::Level commented = edit(std::string("# Mind the last bend.\n") + kTrack);
    Profile profile = start();
    profile.noteLevelOpened(commented);
    EXPECT_EQ(profile.records(commented).bestIn({}).score, 10);
    EXPECT_EQ(told(profile), "");
}

TEST_F(SavedRecords, EditingALevelWithoutRecordsSaysAndWritesNothing) {
    Profile profile = start();
    profile.noteLevelOpened(edit(kTrack));
    profile.noteLevelOpened(edit(kMoved));
    EXPECT_EQ(told(profile), "");
    EXPECT_FALSE(exists("data"));
}

TEST_F(SavedRecords, OtherRulesHaveTheirOwn) {
    const content::Level level = edit(kTrack);
    start(1).submitResult(level, {}, {.score = 10});
    Profile next = start(2);
    next.noteLevelOpened(level);
    EXPECT_TRUE(next.submitResult(level, {}, {.score = 5}));
    EXPECT_TRUE(tells(next, "The rules have changed"));
    EXPECT_EQ(start(1).records(level).bestIn({}).score, 10);
}

TEST_F(SavedFiles, RacesOfAnotherLengthDifficultyOrFieldAreKeptApart) {
    const RaceClass hard{modes::Difficulty::Hard, 1, 12, 0};
    const std::array others{RaceClass{modes::Difficulty::Easy, 1, 12, 0}, RaceClass{modes::Difficulty::Hard, 9, 12, 0},
                            RaceClass{modes::Difficulty::Hard, 1, 2, 0}, RaceClass{modes::Difficulty::Hard, 1, 12, 40}};
    for (const RaceClass& other : others) EXPECT_TRUE(start().submitResult(someLevel(), other, {2, 900}));
    EXPECT_TRUE(start().submitResult(someLevel(), hard, {5, 100}));
    const TrackRecords records = start().records(someLevel());
    EXPECT_EQ(records.bestIn(hard), (Best{5, 100}));
    for (const RaceClass& other : others) EXPECT_EQ(records.bestIn(other), (Best{2, 900}));
}

TEST_F(SavedFiles, RecordsOfFormatOneAreMigratedWhole) {
    folder.write(kRecords, "format = 1\nbest_position = 2\nbest_score = 9\n");
    start().submitResult(someLevel(), {}, {.score = 5});
    EXPECT_TRUE(folder.read(kRecords).starts_with("format = 2\n"));
    Profile profile = start();
    EXPECT_EQ(profile.records(someLevel()), (TrackRecords{.bests = {{{}, {.score = 5}}}, .unclassed = {2, 9}}));
    EXPECT_EQ(told(profile), "");
}

}  // namespace
}  // namespace hairpin::save
