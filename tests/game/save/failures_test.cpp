#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "tests/game/save/saved_files.hpp"

namespace hairpin::save {
namespace {

namespace fs = std::filesystem;

constexpr const char* kOldSettings = "format = 1\nrivals = 3\n";

/// Those that limit the process do it in a child.
class SaveFailures : public SavedFiles {
protected:
    static void limitFileSize(rlim_t bytes) {
        const rlimit limit{bytes, bytes};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    }

    /// Exits with 0 if saving twice gives one message, with these words.
    [[noreturn]] void saveAndExit(std::string_view words) const {
        Profile profile = start();
        profile.settings.name = std::string(200, 'x');
        profile.saveSettings();
        profile.flush();
        profile.saveSettings();
        std::_Exit(tells(profile, words) ? 0 : 1);
    }

    void saveOnAFullDisk() const {
        std::signal(SIGXFSZ, SIG_IGN);
        limitFileSize(100);
        saveAndExit("Could not save");
    }

    void saveAsAnOrdinaryUser() const {
        constexpr uid_t kNobody = 65534;
        if (::geteuid() == 0 && ::setuid(kNobody) != 0) std::_Exit(2);
        saveAndExit("no permission");
    }

    void dieWhileSaving() const {
        std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
        limitFileSize(100);
        Profile profile = start();
        profile.settings.name = std::string(200, 'x');
        profile.saveSettings();
    }
};

TEST_F(SaveFailures, AFullDiskLeavesTheOldFile) {
    folder.write(kSettings, kOldSettings);
    EXPECT_EXIT(saveOnAFullDisk(), ::testing::ExitedWithCode(0), "");
    EXPECT_EQ(folder.read(kSettings), kOldSettings);
    EXPECT_EQ(countFiles("config"), 1U);
}

TEST_F(SaveFailures, AReadOnlyFolderLeavesTheOldFile) {
    fs::permissions(folder.write(kSettings, kOldSettings), fs::perms(0666));
    fs::permissions(folder.path(), fs::perms(0755));
    fs::permissions(folder.path() / "config", fs::perms(0555));
    EXPECT_EXIT(saveAsAnOrdinaryUser(), ::testing::ExitedWithCode(0), "");
    fs::permissions(folder.path() / "config", fs::perms(0755));
    EXPECT_EQ(folder.read(kSettings), kOldSettings);
}

TEST_F(SaveFailures, AKillMidWriteLeavesTheOldFileAndTheNextStartSaysSo) {
    folder.write(kSettings, kOldSettings);
    EXPECT_EXIT(dieWhileSaving(), ::testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(countFiles("config"), 2U);
    Profile profile = start();
    EXPECT_EQ(profile.settings.rivals, 3);
    EXPECT_TRUE(tells(profile, "stopped while saving"));
    EXPECT_EQ(countFiles("config"), 1U);
}

TEST_F(SaveFailures, ARecordThatCouldNotBeSavedGoesWithTheNext) {
    folder.write("data", "a file in the folder's place");
    Profile profile = start();
    EXPECT_TRUE(profile.submitResult(someLevel(), {}, {.score = 500}));
    EXPECT_TRUE(tells(profile, "its folder cannot be made"));
    fs::remove(folder.path() / "data");
    profile.submitResult(someLevel(), {}, {.position = 4});
    EXPECT_EQ(told(profile), "");
    EXPECT_EQ(start().records(someLevel()), (TrackRecords{.bests = {{{}, {4, 500}}}}));
}

TEST_F(SaveFailures, EachDamagedFileIsSetAsideUnderANewName) {
    const std::string binary("\0\0\1\2\0", 5);
    for (const std::string& damage : {std::string("format = 1\nname = \"cut sh"), binary}) {
        folder.write(kSettings, damage);
        Profile profile = start();
        EXPECT_EQ(profile.settings, Settings());
        profile.saveSettings();
        EXPECT_TRUE(tells(profile, "set aside"));
    }
    EXPECT_EQ(folder.read("config/settings.toml.damaged-1"), "format = 1\nname = \"cut sh");
    EXPECT_EQ(folder.read("config/settings.toml.damaged-2"), binary);
    EXPECT_TRUE(exists(kSettings));
}

TEST_F(SaveFailures, DamageDoneWhileTheGameRunsIsSetAsideToo) {
    Profile profile = start();
    profile.records(someLevel());
    folder.write(kRecords, "[[[");
    profile.submitResult(someLevel(), {}, {.score = 7});
    EXPECT_TRUE(tells(profile, "set aside"));
    EXPECT_EQ(folder.read(std::string(kRecords) + ".damaged-1"), "[[[");
    EXPECT_EQ(start().records(someLevel()).bestIn({}).score, 7);
}

TEST_F(SaveFailures, FilesOfANewerReleaseAreLeftAlone) {
    const std::string newer = "format = 99\nrivals = 3\nbest_score = 9\n";
    const std::array names{kSettings, kRecords, "data/cups.toml"};
    for (const char* name : names) folder.write(name, newer);
    Profile profile = start();
    EXPECT_EQ(profile.settings, Settings());
    EXPECT_TRUE(profile.records(someLevel()).empty());
    EXPECT_FALSE(profile.loadDocument("cups", 1, {}));
    EXPECT_TRUE(tells(profile, "format 99 is newer", 3));

    profile.saveSettings();
    profile.submitResult(someLevel(), {}, {.score = 100});
    profile.saveDocument("cups", 1, "wins = 1\n");
    EXPECT_TRUE(tells(profile, "newer release", 3));
    for (const char* name : names) EXPECT_EQ(folder.read(name), newer);
}

TEST_F(SaveFailures, AFolderInAFilesPlaceIsLeftAlone) {
    folder.write("config/settings.toml/notes", "mine");
    Profile profile = start();
    profile.saveSettings();
    EXPECT_TRUE(tells(profile, "not an ordinary file", 2));
    EXPECT_EQ(folder.read("config/settings.toml/notes"), "mine");
}

TEST_F(SaveFailures, TheGameGoesOnWhileAnotherHoldsTheFolder) {
    Profile profile = start();
    {
        const FolderLock otherGame((folder.path() / kRecords).parent_path());
        EXPECT_TRUE(profile.submitResult(someLevel(), {}, {.score = 5}));
        EXPECT_FALSE(exists(kRecords));
        folder.write(kRecords, withFormat(kRecordsFormat, recordsToToml({.bests = {{{}, {.score = 9}}}}, "")));
    }
    EXPECT_EQ(told(profile), "");
    EXPECT_EQ(start().records(someLevel()).bestIn({}).score, 9);
}

}  // namespace
}  // namespace hairpin::save
