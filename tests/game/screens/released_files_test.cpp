#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "game/career/laurels.hpp"
#include "game/content/series_files.hpp"
#include "game/replay/playback.hpp"
#include "game/replay/replay_file.hpp"
#include "game/save/cup_record.hpp"
#include "game/save/tour_scores.hpp"
#include "game/screens/replay_scene.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::screens {
namespace {

/// A copy of the folders that 0.1.0 left.
class Release010 : public ::testing::Test {
protected:
    static std::filesystem::path stored() { return testing::sourceFolder() / "tests/stored/0.1.0"; }
    static save::Profile copyInto(const std::filesystem::path& folder) {
        std::filesystem::create_directories(folder / "hairpin");
        std::filesystem::copy(stored() / "data", folder / "hairpin", std::filesystem::copy_options::recursive);
        std::filesystem::copy(stored() / "config", folder / "config");
        ::setenv("XDG_DATA_HOME", folder.c_str(), 1);
        return {folder / "hairpin", folder / "config"};
    }

    void TearDown() override {
        profile.flush();
        EXPECT_EQ(profile.takeMessages(), std::vector<std::string>());
        EXPECT_EQ(testing::messagesOf(diagnostics), "");
        ::unsetenv("XDG_DATA_HOME");
    }

    std::filesystem::path club(const char* name) const { return folder.path() / "hairpin/levels/club" / name; }

    testing::ScratchFolder folder;
    save::Profile profile = copyInto(folder.path());
    road::Diagnostics diagnostics;
};

TEST_F(Release010, Settings) {
    save::Settings expected{{}, 0.9F, 0.25F, 0.5F, 0.75F, 2, true, false, 144, 800, true, false, false};
    expected.assists = {true, true, true};
    expected.difficulty = modes::Difficulty::Hard;
    expected.rivals = 7;
    expected.catchUp = false;
    expected.name = "Zoë";
    expected.car = "rally";
    expected.level = "club/ring.toml";
    expected.lastAddress = "127.0.0.1:27415";
    expected.seenControls = true;
    expected.bindings.setFromNames("solo_left", {"J"});
    EXPECT_EQ(profile.settings, expected);
}

TEST_F(Release010, ATrackWithItsThemeRecordsAndGhost) {
    const auto scene = world::loadScene(club("ring.toml"), diagnostics);
    ASSERT_TRUE(scene);
    EXPECT_EQ(scene->road().hash, 0x6309ffecbc68fe0cU);
    EXPECT_TRUE(scene->theme->kinds.contains("post"));
    const save::TrackRecords records = profile.earlierRecords(*scene->level);
    EXPECT_EQ(records.unclassed, (save::Best{5, 23116}));
    EXPECT_EQ(records.bestLap.value().time, 13.561019805325973);
    EXPECT_EQ(profile.bestGhost(*scene->level).value().splits(), records.bestLap->splits);

    content::Level asItWas = *scene->level;
    asItWas.file = "/home/player/ring.toml";
    profile.noteLevelOpened(asItWas);
    EXPECT_TRUE(testing::mentions(profile.takeMessages().at(0), "The old ones are still shown"));
}

TEST_F(Release010, CupsInProgressAndTheirTrophies) {
    int resumed = 0;
    for (const content::SeriesFile& file : content::listSeries(content::SeriesKind::Cup)) {
        const save::CupRecord record =
            save::loadCupRecord(profile, file.key, *content::loadCup(file.file, diagnostics));
        if (!record.progress) continue;
        ++resumed;
        const bool own = file.name == "Club Cup";
        EXPECT_EQ(record.bestPlaces, (std::array{own ? 7 : 1, 0, 0}));
        const modes::Championship championship(*record.progress, "Zoë");
        EXPECT_EQ(championship.standings()[championship.playersPlace() - 1].points, own ? 1 : 24);
        EXPECT_FALSE(record.progress->assisted);
    }
    EXPECT_EQ(resumed, 2);
}

TEST_F(Release010, TrophiesAndMedalsCountTowardsTheCareer) {
    const career::Laurels laurels;
    EXPECT_EQ(laurels.starsOf(profile), 2) << "for the one built-in cup";
    const std::filesystem::path records = folder.path() / "hairpin/records";
    std::filesystem::copy(records / "6309ffecbc68fe0c", records / "54d050b4560653b8");
    save::Profile withPalmBay(folder.path() / "hairpin", folder.path() / "config");
    EXPECT_EQ(laurels.starsOf(withPalmBay), 3);
}

TEST_F(Release010, ATourAndItsScores) {
    const auto level = content::loadCourse(club("tour.toml"), diagnostics);
    ASSERT_TRUE(level);
    EXPECT_EQ(save::loadTourScores(profile, *level, modes::Difficulty::Normal, 1),
              (std::vector<save::TourScore>{{"Zoë", 19398, "R", true}, {"Zoë", 17078, "L", true}}));
}

TEST_F(Release010, ReplaysPlayToTheirEndsInTheirOwnThemes) {
    const std::vector<std::filesystem::path> files = profile.replayFiles();
    ASSERT_EQ(files.size(), 2U);
    for (const std::filesystem::path& file : files) {
        const replay::Replay replay = replay::readReplay(file, diagnostics).value();
        EXPECT_EQ(replay.stock(), true);
        const auto scene = sceneOfReplay(replay, diagnostics);
        ASSERT_TRUE(scene);
        EXPECT_EQ(scene->theme->kinds.contains("post"), scene->road().closed);
        replay::Playback playback(replay, scene->course);
        playback.seek(replay.ticks);
        EXPECT_TRUE(playback.contest().playersFinished());
        EXPECT_EQ(playback.contest().road().length(), replay.roadLength);
    }
}

TEST_F(Release010, RecordsOfBuiltInLevelsThatHaveBeenRebuiltAreStillShownAndWatched) {
    // The club's files, where 0.1.0 kept those of Palm Bay and of the Grand Tour.
    const std::filesystem::path data = folder.path() / "hairpin";
    std::filesystem::copy(data / "records/6309ffecbc68fe0c", data / "records/54d050b4560653b8");
    folder.write(
        "hairpin/tours/0123456789abcdef/rules-1-hard.toml",
        "format = 1\ntour = 'Grand Tour'\nscores = [{ name = 'Zoë', score = 7, route = 'LRL', goal = true }]\n");
    const auto level = content::loadLevel(content::findLevel("palm-bay"), diagnostics);
    EXPECT_TRUE(profile.records(*level).empty());
    EXPECT_TRUE(profile.earlierRecords(*level).onFormerRoad);
    EXPECT_EQ(profile.earlierRecords(*level).bestLap.value().name, "Zoë");
    EXPECT_TRUE(profile.earlierRecords(*content::loadLevel(level->file, diagnostics, {.mirror = true})).empty());

    const auto tour = content::loadCourse(content::findLevel("grand-tour"), diagnostics);
    EXPECT_EQ(save::loadTourScores(profile, *tour, modes::Difficulty::Hard, 1).at(0).score, 7);
    EXPECT_TRUE(save::loadTourScores(profile, *tour, modes::Difficulty::Normal, 1).empty());

    const std::vector<save::EarlierGhost> ghosts = profile.earlierGhosts();
    ASSERT_EQ(ghosts.size(), 2U);
    EXPECT_EQ(ghosts[0].track, "Club Ring");
    EXPECT_TRUE(sceneOfReplay(replay::readReplay(ghosts[0].file, diagnostics).value(), diagnostics));
}

TEST_F(Release010, TheRivalsOfACupKeepTheirOwnPoints) {
    modes::CupProgress progress{.places = {{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}}};
    std::string names;
    for (const modes::Standing& each : modes::Championship(progress, "Zoë").standings())
        names += each.entrant.name + ' ';
    EXPECT_EQ(names, "Cobalt Juniper Onyx Kestrel Marlin Saffron Ember Orchid Mantis Coral Flint Zoë ");
}

}  // namespace
}  // namespace hairpin::screens
