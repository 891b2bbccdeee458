#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "game/share/archive/pack_file.hpp"
#include "tests/support/own_theme.hpp"
#include "tests/support/process.hpp"

namespace hairpin::testing {
namespace {

/// An author and a friend, each with folders of their own.
class PackCommands : public ::testing::Test {
protected:
    static Outcome as(const ScratchFolder& who, std::vector<std::string> arguments) {
        return runHairpin(std::move(arguments), userFoldersIn(who));
    }
    static nlohmann::json checked(const ScratchFolder& who, const std::string& level) {
        const Outcome outcome = as(who, {"check", level, "--json"});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return nlohmann::json::parse(outcome.output);
    }
    void packUp(const std::string& file) const {
        const Outcome outcome = as(author, {"pack", file, "-o", pack, "--force"});
        ASSERT_EQ(outcome.status, 0) << outcome.errors;
    }
    std::vector<std::string> packed() const {
        road::Diagnostics diagnostics;
        const share::Bundle bundle = share::readPack(author.read("gift.hairpin"), diagnostics).value();
        std::vector<std::string> names;
        for (const auto& file : bundle) names.push_back(file.first);
        return names;
    }
    void forge(const share::Bundle& bundle) const {
        road::Diagnostics diagnostics;
        author.write("gift.hairpin", share::writePack(bundle, diagnostics).value());
    }

    ScratchFolder author;
    ScratchFolder friends;
    std::string track = writeThemedTrack(author, "data/hairpin/levels/mine");
    std::string pack = author.path() / "gift.hairpin";
    std::filesystem::path theirLevels = "data/hairpin/levels";
};

TEST_F(PackCommands, ATrackArrivesWithJustItsThemesAndArtAndOnlyOnce) {
    author.write("data/hairpin/levels/mine/look/private.svg", "<svg/>");
    packUp(track);
    const std::vector<std::string> files{"dash.toml", "frost.toml", "look/art/totem.svg", "look/dusk.toml"};
    EXPECT_EQ(packed(), files);
    EXPECT_TRUE(as(friends, {"install", pack}).output.starts_with("Installed the track 'Dusk Dash'"));
    EXPECT_TRUE(as(friends, {"install", pack}).output.starts_with("You already have"));
    for (const std::string& file : files)
        EXPECT_EQ(friends.read(theirLevels / "gift.pack" / file), author.read(theirLevels / "mine" / file));
    for (const char* name : {"dash", "dusk dash", "gift", "gift.pack/dash"})
        EXPECT_EQ(checked(friends, name)["hash"], checked(author, track)["hash"]);
}

TEST_F(PackCommands, TheSameFilesGiveTheSameBytesAnywhereAtAnyTime) {
    packUp(track);
    const std::string copy = writeThemedTrack(friends, "elsewhere");
    std::filesystem::last_write_time(copy, std::filesystem::last_write_time(copy) - std::chrono::days(99));
    EXPECT_EQ(runHairpin({"pack", copy, "-o", friends.path() / "b.hairpin"}, {"TZ=XXX-11"}).status, 0);
    EXPECT_EQ(friends.read("b.hairpin"), author.read("gift.hairpin"));
    EXPECT_EQ(author.read("gift.hairpin").substr(10, 4), std::string("\0\0\x21\0", 4)) << "it is dated 1980";
}

TEST_F(PackCommands, APackIsPlayedWhereItLiesOrFromTheLevelsFolder) {
    packUp(track);
    EXPECT_EQ(checked(friends, pack)["file"], pack);
    EXPECT_EQ(as(friends, {"segments", pack}).output, as(author, {"segments", track}).output);
    EXPECT_FALSE(exists(friends.path() / theirLevels));
    friends.write(theirLevels / "new/Gift.HAIRPIN", author.read("gift.hairpin"));
    friends.write(theirLevels / "half.hairpin", author.read("gift.hairpin").substr(0, 99));
    EXPECT_EQ(checked(friends, "dash")["name"], "Dusk Dash");
    const std::string list = as(friends, {"levels"}).output;
    EXPECT_NE(list.find("Dusk Dash"), std::string::npos);
    EXPECT_NE(list.find("half.hairpin:1:1: error: this pack is cut off"), std::string::npos);
}

TEST_F(PackCommands, NoOutputReplacesAPackByAccident) {
    packUp(track);
    const std::string before = author.read("gift.hairpin");
    EXPECT_EQ(as(author, {"pack", "palm-bay", "-o", pack}).status, 1);
    EXPECT_EQ(as(author, {"map", pack, "-o", pack, "--force"}).status, 1);
    EXPECT_EQ(as(author, {"pack", pack, "--mirror", "-o", pack, "--force"}).status, 1);
    EXPECT_EQ(author.read("gift.hairpin"), before);
    EXPECT_EQ(as(author, {"pack", track, "-o", author.path() / "gift.zip"}).status, 1);
}

TEST_F(PackCommands, APackHidesNoLevelOfTheGamesOrTheUsers) {
    const std::string stage = "closed = false\nbends = [{ hold = 300 }]\n";
    const std::string mine = friends.write(theirLevels / "a/b/c/ridge.toml", stage);
    const nlohmann::json builtIn = checked(friends, "palm-bay");
    forge({{"palm-bay.toml", "name = 'Palm Bay'\n" + stage}, {"ridge.toml", stage}, {"grand-tour.toml", stage}});
    ASSERT_EQ(as(friends, {"install", pack}).status, 0);
    friends.write(theirLevels / "palm-bay.hairpin", author.read("gift.hairpin"));
    EXPECT_EQ(checked(friends, "palm-bay"), builtIn);
    EXPECT_EQ(checked(friends, "Palm Bay"), builtIn);
    EXPECT_EQ(checked(friends, "ridge")["file"], mine);
    EXPECT_EQ(checked(friends, "grand-tour")["kind"], "tour");
    EXPECT_EQ(checked(friends, "gift.pack/palm-bay")["length_m"], 300);
}

TEST_F(PackCommands, ACupBringsTracksFromAnywhereAndConvertsImports) {
    author.write("club/hill.csv", "x,y\n0,0\n0,200\n30,400\n90,600\n");
    author.write("club/frost.toml", "base = 'alpine'\n");
    author.write("club/b.toml", "theme = 'frost.toml'\nclosed = false\nbends = [{ hold = 300 }]");
    const std::string cup =
        author.write("club/cup.toml", "name = 'Été'\nraces = ['dash', 'b', 'hill.csv', 'palm-bay']");
    packUp(cup);
    EXPECT_EQ(packed(), (std::vector<std::string>{"b.toml", "cup.toml", "frost.toml", "listed-1/hill.toml",
                                                  "listed-2/dash.toml", "listed-2/frost.toml",
                                                  "listed-2/look/art/totem.svg", "listed-2/look/dusk.toml"}));
    friends.write(theirLevels / "palm-bay.toml", "closed = false\nbends = [{ hold = 300 }]");
    EXPECT_EQ(checked(friends, pack)["hash"], checked(author, cup)["hash"]);
    ASSERT_EQ(as(friends, {"install", pack}).status, 0);
    EXPECT_EQ(checked(friends, "Été")["hash"], checked(author, cup)["hash"]);
}

TEST_F(PackCommands, ATourKeepsItsForks) {
    author.write("trip/a.toml", "closed = false\nbends = [{ hold = 300 }]");
    author.write("trip/hill.csv", "x,y\n0,0\n0,200\n30,400\n90,600\n");
    const std::string tour = author.write("trip/tour.toml", R"(
stages = [{ track = 'a', left = 'dash', right = 'hill' }, { track = "dash" }, { track = 'hill.csv' }])");
    packUp(tour);
    EXPECT_EQ(checked(friends, pack)["hash"], checked(author, tour)["hash"]);
}

TEST_F(PackCommands, ALinkedPictureIsPackedUnderTheNameThatTheThemeUses) {
    const std::filesystem::path art = author.path() / theirLevels / "mine/look/art";
    std::filesystem::rename(art / "totem.svg", art / "third-try.svg");
    std::filesystem::create_symlink("third-try.svg", art / "totem.svg");
    packUp(track);
    EXPECT_EQ(checked(friends, pack)["ok"], true);
}

TEST_F(PackCommands, ABrokenPackIsNamedAtItsLineAndInstallsNothing) {
    forge({{"a.toml", "closed = false\ntheme = '../../mine.toml'\nbends = [{ hold = 300 }]"}});
    for (const char* command : {"install", "check"}) {
        const Outcome outcome = as(friends, {command, pack});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_TRUE(outcome.errors.starts_with(pack + "/a.toml:2:9: error: ")) << outcome.errors;
    }
    forge({{"dusk.toml", "base = 'snow'"}});
    EXPECT_NE(as(friends, {"install", pack}).errors.find("holds no track"), std::string::npos);
    EXPECT_FALSE(exists(friends.path() / theirLevels));
}

TEST_F(PackCommands, ACareerArrivesWithItsTracksAndItsEventsCanBeRun) {
    packUp(author.write("data/hairpin/levels/mine/ladder.toml", R"([[chapters]]
events = [{ id = "a", kind = "time-trial", track = "dash.toml", goals = [{ finish = true }, { time = 1 }] },
          { id = "b", track = "palm-bay", stars = 1, goals = [{ place = 1 }] }])"));
    EXPECT_TRUE(as(friends, {"install", pack}).output.starts_with("Installed the career"));
    const std::string file = friends.path() / theirLevels / "gift.pack/ladder.toml";
    EXPECT_EQ(checked(friends, file)["kind"], "career");
    const std::string listed = as(friends, {"career", file, "--json"}).output;
    EXPECT_EQ(nlohmann::json::parse(listed.substr(listed.find('\n'))),
              nlohmann::json::parse(
                  R"({"id": "b", "chapter": 1, "kind": "race", "track": "palm-bay", "stars": 0, "locked": true})"));
    EXPECT_EQ(nlohmann::json::parse(as(friends, {"simulate", file, "--event", "a", "--json"}).output)["stars"], 1);
    EXPECT_EQ(as(friends, {"simulate", file, "--event", "c"}).status, 1);
}

}  // namespace
}  // namespace hairpin::testing
