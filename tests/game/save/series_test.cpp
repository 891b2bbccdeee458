#include <gtest/gtest.h>

#include "game/save/cup_record.hpp"
#include "game/save/tour_scores.hpp"
#include "tests/game/save/saved_files.hpp"
#include "tests/support/small_series.hpp"

namespace hairpin::save {
namespace {

using modes::Difficulty;

class SavedSeries : public ::testing::Test, protected testing::SmallSeries {
protected:
    Profile open() const { return {folder.path() / "data", folder.path() / "config"}; }
    void race(std::initializer_list<int> places) const {
        Profile profile = open();
        saveCupProgress(profile, "key", *cup(), {testing::progressWithPlaces(places), "Ada"});
    }
    CupRecord recordOf(const std::shared_ptr<const content::Cup>& of) const {
        Profile profile = open();
        return loadCupRecord(profile, "key", *of);
    }
};

TEST_F(SavedSeries, ACupIsResumedAndThenKeepsOnlyItsBestPlace) {
    race({2});
    EXPECT_EQ(recordOf(cup()).progress, testing::progressWithPlaces({2}));
    EXPECT_EQ(recordOf(cup()).bestPlaces, (std::array{0, 0, 0}));
    race({2, 2});
    EXPECT_FALSE(recordOf(cup()).progress);
    race({9});
    race({9, 9});
    EXPECT_EQ(recordOf(cup()).bestPlaces, (std::array{0, 2, 0}));
}

TEST_F(SavedSeries, ACupInAnOwnCarWinsNoTrophyOfEitherKind) {
    Profile profile = open();
    modes::CupProgress progress = testing::progressWithPlaces({1, 1});
    progress.car = "mine";
    progress.assisted = true;
    saveCupProgress(profile, "key", *cup(), {progress, "Ada"});
    const CupRecord record = loadCupRecord(profile, "key", *cup());
    EXPECT_EQ(record.bestPlaces, (std::array{0, 0, 0}));
    EXPECT_EQ(record.assistedPlaces, (std::array{0, 0, 0}));
}

TEST_F(SavedSeries, ACupWhoseRacesHaveChangedIsNotResumedUntilTheyChangeBack) {
    race({1, 1});
    race({4});
    for (const char* changed : {"races = ['a']", "races = ['b', 'a']", "races = ['a', 'b', 'c']"}) {
        const CupRecord record = recordOf(cup(changed));
        EXPECT_TRUE(record.outdated && !record.progress) << changed;
        EXPECT_EQ(record.bestPlaces[1], 1);
    }
    EXPECT_TRUE(recordOf(cup("name = 'Renamed'\nraces = ['a.toml', 'b']")).progress);
}

TEST_F(SavedSeries, PlacesThatNoRaceCouldGiveAreRefusedWithAMessage) {
    race({1});
    const auto file = std::filesystem::directory_iterator(folder.path() / "data/cups")->path();
    const std::string sound = folder.read(file);
    for (const char* bad : {"[2, 2,", "[2, 13,", "[2,"}) {
        folder.write(file, std::string(sound).replace(sound.find("[2, 3,"), 6, bad));
        Profile profile = open();
        EXPECT_FALSE(loadCupRecord(profile, "key", *cup()).progress) << bad;
        EXPECT_FALSE(profile.takeMessages().empty()) << bad;
    }
}

TEST_F(SavedSeries, ATourKeepsItsTopTenAndTheirRoutesForEachDifficulty) {
    road::Diagnostics diagnostics;
    const auto level = content::loadCourse(tourFile(), diagnostics);
    {
        Profile profile = open();
        for (int score = 1; score <= 12; ++score) {
            submitTourScore(profile, *level, Difficulty::Easy, {"A \"B\"", score, "L", true});
        }
        submitTourScore(profile, *level, Difficulty::Easy, {"Later", 12, "", false});
        submitTourScore(profile, *level, Difficulty::Hard, {"Lost", 5, "RR", true});
    }
    Profile profile = open();
    const std::vector<TourScore> scores = loadTourScores(profile, *level, Difficulty::Easy);
    ASSERT_EQ(scores.size(), 10U);
    EXPECT_EQ(scores[0], (TourScore{"A \"B\"", 12, "L", true}));
    EXPECT_EQ(scores[1], (TourScore{"Later", 12, "", false}));
    EXPECT_EQ(scores[9].score, 4);
    EXPECT_TRUE(loadTourScores(profile, *level, Difficulty::Hard).empty());
}

TEST_F(SavedFiles, ARewindMarksTheWholeCupAndItsTrophyAsAssisted) {
    const testing::SmallSeries series;
    const auto cup = series.cup();
    modes::CupProgress progress;
    for (const auto& level : cup->races) {
        modes::Championship championship(progress, "Player");
        modes::Contest contest(level, championship.nextConfig(level->track));
        if (championship.racesRun() == 0) contest.restore(contest.snapshot());
        championship.record(contest);
        Profile profile = start();
        saveCupProgress(profile, "cup", *cup, championship);
        progress = loadCupRecord(profile, "cup", *cup).progress.value_or(progress);
    }
    Profile profile = start();
    const CupRecord record = loadCupRecord(profile, "cup", *cup);
    EXPECT_EQ(record.bestPlaces, CupRecord::Places());
    EXPECT_EQ(record.assistedPlaces, (CupRecord::Places{0, 12, 0}));
}

}  // namespace
}  // namespace hairpin::save
