#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "road/text/text_file.hpp"
#include "tests/support/process.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::testing {
namespace {

const std::string kTriangle = "points = [[0, 0], [0, 400], [300, 200]]\n";

TEST(NewCommand, WritesACleanStarterAndReplacesOnlyByForce) {
    const ScratchFolder folder;
    const auto file = folder.write("a.toml", "mine");
    EXPECT_EQ(runHairpin({"new", file}).status, 1);
    EXPECT_EQ(folder.read("a.toml"), "mine");
    EXPECT_EQ(runHairpin({"new", file, "--force"}).status, 0);
    EXPECT_EQ(runHairpin({"check", file}).errors, "");
}

TEST(NewCommand, TheKeyboardDriverFinishesFiftyCleanCircuits) {
    const ScratchFolder folder;
    for (int seed = 0; seed < 50; ++seed) {
        SCOPED_TRACE(seed);
        const auto file = folder.path() / (std::to_string(seed) + ".toml");
        ASSERT_EQ(runHairpin({"new", file, "--seed", std::to_string(seed)}).status, 0);
        const Outcome race = runHairpin({"simulate", file, "--driver", "keyboard", "--laps", "1", "--json"});
        EXPECT_EQ(race.errors, "");
        EXPECT_EQ(nlohmann::json::parse(race.output)["cars"][0]["finished"], true);
    }
}

TEST(TodayCommand, NamesTheSeedOfTheRoadThatNewWrites) {
    const ScratchFolder folder;
    const auto today =
        nlohmann::json::parse(runHairpin({"today", "--json"}, {"XDG_DATA_HOME=" + folder.path().string()}).output);
    EXPECT_EQ(today["streak"], 0);
    const auto file = folder.path() / "today.toml";
    ASSERT_EQ(runHairpin({"new", file, "--seed", today["seed"].dump()}).status, 0);
    EXPECT_EQ(nlohmann::json::parse(runHairpin({"check", file, "--json"}).output)["name"], today["name"]);
}

TEST(CheckCommand, ReportsKeysShapeAndThemeInOnePass) {
    const ScratchFolder folder;
    const auto errorsOf = [&](const std::string& text) {
        return runHairpin({"check", folder.write("a.toml", text)}).errors;
    };
    const std::string errors = errorsOf("laps = 0\ntheme = 'caost'\npoints = [[0, 0], [0, 400]]\n");
    for (const char* part : {":1:8: error", "did you mean 'coast'?", "a loop needs at least 3"})
        EXPECT_TRUE(mentions(errors, part));
    EXPECT_TRUE(mentions(errorsOf(kTriangle + "laps = 0\nscenery = [{ at = 1, kind = 'qq' }]"), "no kind 'qq'"));
    EXPECT_TRUE(mentions(errorsOf(kTriangle + "theme = '../b.toml'"), "a.toml:2:9: error: the theme file"));
    EXPECT_FALSE(mentions(errorsOf("closed = 'no'\npoints = [[0, 0], [0, 400]]"), "a loop needs"));
}

TEST(LevelsCommand, ListsLevelsButNotThemesAndFindsEachByName) {
    const ScratchFolder data;
    data.write("hairpin/levels/pack/good.toml", "name = 'St. Elmo'\ntheme = 'look.toml'\n" + kTriangle);
    data.write("hairpin/levels/pack/look.toml", "base = 'coast'");
    data.write("hairpin/levels/dull.toml", "theme = 'torn.toml'\n" + kTriangle);
    data.write("hairpin/levels/torn.toml", "base = ");
    data.write("hairpin/levels/broken.toml", "\npoints = [[0, 0]]");
    data.write("hairpin/levels/line.CSV", "0,0\n0,300");
    const std::vector<std::string> environment{"XDG_DATA_HOME=" + data.path().string()};
    std::map<std::string, bool> custom;
    std::istringstream lines(runHairpin({"levels", "--json"}, environment).output);
    for (std::string line; std::getline(lines, line);) {
        const auto level = nlohmann::json::parse(line);
        if (level["custom"] == true) custom[level["id"]] = level["ok"];
        EXPECT_TRUE(level["custom"] == true || level["ok"] == true) << line;
    }
    EXPECT_EQ(custom,
              (std::map<std::string, bool>{{"broken", false}, {"dull", false}, {"good", true}, {"line", true}}));
    for (const char* name : {"GOOD", "pack/good", "st. elmo"}) {
        EXPECT_TRUE(mentions(runHairpin({"check", name}, environment).output, "good.toml: ok")) << name;
    }
    EXPECT_TRUE(mentions(runHairpin({"check", "St. Elmu"}, environment).errors, "did you mean 'St. Elmo'?"));
    EXPECT_TRUE(mentions(runHairpin({"check", "look"}, environment).errors, "no such file or level"));
}

TEST(MapCommand, EscapesNamesAndStaysSmallForTheLongestRoad) {
    const ScratchFolder folder;
    const auto file = folder.write("a.toml", R"(name = "<b>&\u0001\uFFFFé"
closed = false
bends = [{ hold = 500000, radius = 90000 }])");
    EXPECT_EQ(runHairpin({"map", file, "-o", folder.path() / "a.svg"}).status, 0);
    EXPECT_TRUE(mentions(folder.read("a.svg"), "<title>&lt;b&gt;&amp;??é</title>"));
    EXPECT_LT(folder.read("a.svg").size(), 200'000U);
    EXPECT_EQ(runHairpin({"map", file, "-o", file}).status, 2);
}

TEST(TrackManual, EveryExampleLoadsWithoutAWarning) {
    constexpr std::string_view kFence = "```toml\n";
    road::Diagnostics diagnostics;
    const std::string manual = road::readText(sourceFolder() / "docs/tracks.md", diagnostics).value();
    const ScratchFolder folder;
    int count = 0;
    for (std::size_t at = manual.find(kFence); at != std::string::npos; at = manual.find(kFence, at), ++count) {
        at += kFence.size();
        const std::string example = manual.substr(at, manual.find("```", at) - at);
        const Outcome outcome = runHairpin({"check", folder.write("a.toml", example)});
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.errors, "") << example;
    }
    EXPECT_GE(count, 4);
}

}  // namespace
}  // namespace hairpin::testing
