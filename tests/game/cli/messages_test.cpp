#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

#include "tests/support/process.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::cli {
namespace {

using testing::faultSample;
using testing::mentions;
using testing::runHairpin;

TEST(UsersText, NothingInvisibleIsPrintedOrWritten) {
    const testing::ScratchFolder home;
    const std::string file = home.write("hairpin/levels/\u202E\x9b.toml", "");
    std::filesystem::copy_file(faultSample("text.toml"), file, std::filesystem::copy_options::overwrite_existing);
    for (const std::vector<std::string>& command :
         std::vector<std::vector<std::string>>{{"check", file},
                                               {"check", file, "--json"},
                                               {"levels"},
                                               {"levels", "--json"},
                                               {"map", file, "-o", "/dev/stdout"},
                                               {"import", file, "-o", "/dev/stdout"}}) {
        const testing::Outcome outcome = runHairpin(command, {"XDG_DATA_HOME=" + home.path().string()});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        EXPECT_TRUE(mentions(outcome.output, "31m"));
        for (const char* unsafe : {"\x1b", "\x9b", "\u202E", "\uFFFF"}) {
            EXPECT_FALSE(mentions(outcome.output + outcome.errors, unsafe)) << command[0];
        }
    }
}

TEST(Hints, NeverOfferAKeyThatWasRefused) {
    EXPECT_TRUE(mentions(runHairpin({"check", faultSample("hint-point.toml")}).errors, "did you mean 'height'"));
    const testing::ScratchFolder folder;
    const std::string file = folder.write("a.toml",
                                          "points = [[0, 0], { x = 0, y = 400, z = 5, qqq = 1 }, [300, "
                                          "400]]\n[[sections]]\nfrom = 1\nto = 2\nlaps = 5\nqqq = 1\n");
    const std::string errors = runHairpin({"check", file}).errors;
    EXPECT_TRUE(mentions(errors, "use one of x, y, height"));
    EXPECT_TRUE(mentions(errors, "use one of from, to"));
    for (const char* refused : {", z", ", laps"}) EXPECT_FALSE(mentions(errors, refused));
}

TEST(CheckTheme, AThemeIsCheckedAsOne) {
    const testing::ScratchFolder folder;
    const std::string theme = folder.write("dusk.toml", "base = 'coast'\ntime = 'sunset'");
    EXPECT_TRUE(mentions(runHairpin({"check", theme}).output, "ok: a theme"));
    EXPECT_TRUE(mentions(runHairpin({"check", theme, "--json"}).output, R"("kind":"theme")"));
    EXPECT_TRUE(mentions(runHairpin({"simulate", theme}).errors, "this is a theme"));
    folder.write("dusk.toml", "time = 'sunset'");
    folder.write("a.toml", "theme = 'dusk.toml'\npoints = [[0, 0], [0, 400], [300, 200]]");
    EXPECT_EQ(runHairpin({"check", theme}).status, 0);
    folder.write("dusk.toml", "base = 'coast'\nart = ['gone.svg']");
    const testing::Outcome broken = runHairpin({"check", theme});
    EXPECT_EQ(broken.status, 1);
    EXPECT_TRUE(mentions(broken.errors, "dusk.toml:2:8: error: the picture 'gone.svg' is missing"));
}

TEST(LevelNames, TheUsersFilesChangeNoBuiltInCupAndOnlyATrackHidesALevel) {
    const testing::ScratchFolder home;
    const auto check = [&](const char* name) {
        return runHairpin({"check", name, "--json"}, {"XDG_DATA_HOME=" + home.path().string()}).output;
    };
    const std::string cup = check("1-sunrise");
    const std::string level = check("palm-bay");
    const std::string tour = check("grand-tour");
    ASSERT_TRUE(mentions(cup, R"("ok":true)"));
    for (const char* stray :
         {"notes/palm-bay.txt", "palm-bay.json", "palm-bay.toml", "grand-tour.txt", "Palm Bay.csv"}) {
        home.write(std::string("hairpin/levels/") + stray, "note = 'Brake before the pier'");
    }
    EXPECT_EQ(check("palm-bay"), level);
    EXPECT_EQ(check("Palm Bay"), level);
    EXPECT_EQ(check("grand-tour"), tour);
    home.write("hairpin/levels/palm-bay.toml", "closed = false\nbends = [{ hold = 101 }]");
    EXPECT_NE(check("palm-bay"), level);
    EXPECT_EQ(check("1-sunrise"), cup);
    home.write("hairpin/levels/palm-bay.toml", "points = [[0, 0],");
    EXPECT_TRUE(mentions(check("palm-bay"), R"("ok":false)"));
}

TEST(ModifiedCar, IsReportedInWordsAndInJson) {
    const std::string file = faultSample("modified-car.replay");
    EXPECT_TRUE(mentions(runHairpin({"replay", file, "--json"}).output, R"("stock":false)"));
    const std::string words = runHairpin({"replay", file, "--verify"}).output;
    EXPECT_TRUE(mentions(words, "a car is modified"));
    EXPECT_FALSE(mentions(words, "verified"));
}

}  // namespace
}  // namespace hairpin::cli
