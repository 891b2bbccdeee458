#include <gtest/gtest.h>

#include "game/themes/theme_checker.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::themes {
namespace {

class SectionThemes : public ::testing::Test {
protected:
    /// What is wrong with a loop of four points that goes on so, from line 2. Loading and checking must agree on it.
    std::string problemsOf(const std::string& rest) {
        const std::filesystem::path file = folder.path() / "track.toml";
        const road::Track track =
            testing::readTrackText("points = [[0, 0], [0, 400], [400, 400], [400, 0]]\n" + rest, file).good();
        road::Diagnostics loading;
        road::Diagnostics checking;
        const bool loaded = loadTheme(track, file, loading) != nullptr;
        EXPECT_NE(loaded, loading.hasErrors());
        check(track, file, checking);
        EXPECT_EQ(testing::messagesOf(checking), testing::messagesOf(loading));
        return testing::messagesOf(loading);
    }
    static std::string sectionOf(const std::string& theme, const std::string& range = "from = 1\nto = 2") {
        return "[[sections]]\n" + range + "\ntheme = '" + theme + "'\n";
    }

    testing::ScratchFolder folder;
    content::TrackCheck check = themeChecker();
};

TEST_F(SectionThemes, AreRefusedAsATracksIsAtTheirSection) {
    EXPECT_TRUE(testing::mentions(problemsOf(sectionOf("canyno")), ":2:1: error: there is no built-in theme"));
    EXPECT_TRUE(testing::mentions(problemsOf(sectionOf("../a.toml")), ":2:1: error: the theme file '../a.toml' must"));
    const std::string both = problemsOf("theme = 'caost'\n" + sectionOf("gone.toml"));
    EXPECT_TRUE(testing::mentions(both, "'caost'"));
    EXPECT_TRUE(testing::mentions(both, ":3:1: error: the theme file 'gone.toml' is missing"));
}

TEST_F(SectionThemes, AreEightAtMost) {
    std::string sections;
    for (int i = 0; i < 8; ++i) {
        const std::string name = std::to_string(i) + ".toml";
        folder.write(name, "time = 'night'");
        sections += sectionOf(name);
    }
    sections += sectionOf("coast") + sectionOf("0.toml");
    EXPECT_EQ(problemsOf(sections), "");
    EXPECT_TRUE(testing::mentions(problemsOf(sections + sectionOf("canyon")), ":42:1: error: over the limit of 8"));
}

TEST_F(SectionThemes, AKindThatCannotBeBorrowedMustBeInEveryThemeOfItsStretch) {
    folder.write("bare.toml", "time = 'night'");
    folder.write("own.toml", "art = ['own.svg']");
    folder.write("own.svg", "<svg><g data-kind='totem'><rect y='-9' width='9' height='9'/></g></svg>");
    const auto totems = [&](const std::string& range, const std::string& section = "from = 1\nto = 2") {
        return problemsOf("scenery = [{ " + range + ", kind = 'totem' }]\ntheme = 'own.toml'\n" +
                          sectionOf("bare.toml", section));
    };
    for (const char* range : {"from = 0, to = 1", "from = 2, to = 1", "at = 2", "at = 4"})
        EXPECT_EQ(totems(range), "") << range;
    for (const char* range : {"from = 0, to = 1.1", "from = 3, to = 1.5", "from = 0, to = 4", "at = 1"})
        EXPECT_TRUE(testing::mentions(totems(range), ":2:12: error: the theme has no kind 'totem'")) << range;
    EXPECT_TRUE(testing::mentions(totems("at = 4", "from = 3.5\nto = 0.5"), "(the theme here is 'bare.toml')"));
    EXPECT_EQ(problemsOf("theme = 'bare.toml'\nscenery = [{ from = 3, to = 1, kind = 'totem' }]\n" +
                         sectionOf("own.toml", "from = 3\nto = 4") + sectionOf("own.toml", "from = 0\nto = 1")),
              "");
}

TEST_F(SectionThemes, EachBorrowsWhatItsStretchNeeds) {
    const std::string text = "scenery = [{ from = 0, to = 4, kind = 'palm' }]\n" + sectionOf("snow");
    EXPECT_EQ(problemsOf(text), "");
    const road::Track track =
        testing::readTrackText("points = [[0, 0], [0, 400], [400, 400], [400, 0]]\n" + text, "a.toml").good();
    road::Diagnostics diagnostics;
    EXPECT_TRUE(loadTheme(track, {}, diagnostics)->sectionThemes.at("snow")->kinds.contains("palm"));
}

}  // namespace
}  // namespace hairpin::themes
