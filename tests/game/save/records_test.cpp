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
    EXPECT_FALSE(profile.submitScore(level, 0));
    EXPECT_TRUE(profile.submitScore(level, 10));
    EXPECT_FALSE(profile.submitScore(level, 10));
    EXPECT_TRUE(profile.submitPosition(level, 5));
    EXPECT_FALSE(profile.submitPosition(level, 6));
    EXPECT_FALSE(profile.submitPosition(level, 0));
    EXPECT_TRUE(profile.submitPosition(level, 1));
    EXPECT_EQ(told(profile), "");
    EXPECT_EQ(start().records(level), (TrackRecords{.bestPosition = 1, .bestScore = 10}));
}

TEST_F(SavedRecords, TwoGamesAtOnceKeepTheBestOfBoth) {
    const content::Level level = someLevel();
    Profile first = start();
    Profile second = start();
    second.records(level);
    first.submitScore(level, 900);
    first.submitPosition(level, 8);
    first.flush();
    second.submitScore(level, 100);
    second.submitPosition(level, 2);
    second.flush();
    EXPECT_EQ(start().records(level), (TrackRecords{.bestPosition = 2, .bestScore = 900}));
}

TEST_F(SavedRecords, MovingAWaypointRetiresThemOnceAndUndoingBringsThemBack) {
    start().submitScore(edit(kTrack), 10);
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
    EXPECT_EQ(later.records(edit(kTrack)).bestScore, 10);
    later.noteLevelOpened(moved);
    EXPECT_TRUE(tells(later, "retired"));
}

TEST_F(SavedRecords, EditingACommentKeepsThem) {
    start().submitScore(edit(kTrack), 10);
    const content::Level commented = edit(std::string("# Mind the last bend.\n") + kTrack);
    Profile profile = start();
    profile.noteLevelOpened(commented);
    EXPECT_EQ(profile.records(commented).bestScore, 10);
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
    start(1).submitScore(level, 10);
    Profile next = start(2);
    next.noteLevelOpened(level);
    EXPECT_TRUE(next.submitScore(level, 5));
    EXPECT_TRUE(tells(next, "The handling has changed"));
    EXPECT_EQ(start(1).records(level).bestScore, 10);
}

}  // namespace
}  // namespace hairpin::save
