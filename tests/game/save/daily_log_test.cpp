#include "game/save/daily_log.hpp"

#include "road/text/text_file.hpp"
#include "tests/game/save/saved_files.hpp"
#include "tests/support/project_paths.hpp"

namespace hairpin::save {
namespace {

using modes::Medal;

/// Of January 2027; 0 is the last day of 2026.
Day january(int day) {
    return Day(std::chrono::year(2027) / 1 / 1) + std::chrono::days(day - 1);
}

DailyLog drivenOn(std::initializer_list<int> days) {
    Profile profile = Profile::inMemory();
    for (const int day : days) submitDailyLap(profile, january(day), 60, Medal::None);
    return loadDailyLog(profile);
}

TEST(DailyStreak, RunsOverANewYearWaitsForTodayAndEndsWithAMissedDay) {
    const DailyLog log = drivenOn({-1, 0, 1, 1});
    EXPECT_EQ(log.streak(january(1)), 3);
    EXPECT_EQ(log.streak(january(2)), 3);
    EXPECT_EQ(log.streak(january(3)), 0);
    EXPECT_EQ(drivenOn({-1, 0, 1, 3}).streak(january(3)), 1);
    EXPECT_EQ(drivenOn({-1, 0, 1, 3}).longestStreak(), 3);
    EXPECT_EQ(seedOfDay(january(0)), 20261231);
}

TEST(DailyStreak, IsNeitherMendedNorBrokenByAWrongClock) {
    EXPECT_EQ(drivenOn({1, 2, 4, 3, 4}).streak(january(4)), 1);
    EXPECT_EQ(drivenOn({1, 2, 5, 3, 4, 5}).streak(january(5)), 1);
    EXPECT_EQ(drivenOn({1, 2, 3, 2}).streak(january(3)), 3);
    EXPECT_EQ(drivenOn({1, 900, 2, -900, 3}).streak(january(3)), 3);
}

TEST_F(SavedFiles, TheDailyLogKeepsEachDaysBestAndIsWrittenAsItsPinnedSample) {
    road::Diagnostics ignored;
    const std::string sample =
        *road::readBytes(testing::sourceFolder() / "tests/stored/format-1/data/daily.toml", ignored);
    {
        Profile profile = start();
        submitDailyLap(profile, january(29), 70.5, Medal::Bronze);
        submitDailyLap(profile, january(31), 55, Medal::Silver);
        submitDailyLap(profile, january(31), 48.5, Medal::Gold);
        submitDailyLap(profile, january(31), 90, Medal::None);
        submitDailyLap(profile, january(30), 61.25, Medal::None);
    }
    EXPECT_EQ(folder.read("data/daily.toml"), sample);
    Profile profile = start();
    EXPECT_EQ(loadDailyLog(profile).days, (std::map<Day, DailyResult>{{january(29), {70.5, Medal::Bronze}},
                                                                      {january(30), {61.25, Medal::None, true}},
                                                                      {january(31), {48.5, Medal::Gold}}}));
    EXPECT_EQ(told(profile), "");
}

TEST_F(SavedFiles, ABadDateInTheDailyLogIsNamedAndLosesNoOtherDay) {
    for (const std::string date : {"2027-02-30", "2027-13-01", "2027-1-3", "", "yesterday!"}) {
        folder.write("data/daily.toml",
                     "format = 1\ndays = [{ date = '2027-01-02', time = 9 },\n{ date = '" + date + "', time = 9 }]");
        Profile profile = start();
        EXPECT_EQ(loadDailyLog(profile).days.size(), 1U) << date;
        EXPECT_TRUE(tells(profile, "daily.toml:3:10")) << date;
    }
}

}  // namespace
}  // namespace hairpin::save
