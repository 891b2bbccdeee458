#include "game/themes/theme.hpp"

#include <gtest/gtest.h>

#include "game/gfx/png.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::themes {
namespace {

class ThemeTest : public ::testing::Test {
protected:
    std::shared_ptr<const Theme> load() {
        diagnostics = road::Diagnostics("track.toml");
        return loadTheme(track, folder.path() / "level/track.toml", diagnostics);
    }
    std::shared_ptr<const Theme> loadOwn(std::string_view text) {
        folder.write("level/mine.toml", text);
        track.theme = "mine.toml";
        return load();
    }
    std::string messages() const {
        std::string all;
        for (const road::Diagnostic& diagnostic : diagnostics.all()) all += road::describe(diagnostic) + "\n";
        return all;
    }
    void expectRefusal(const std::shared_ptr<const Theme>& theme, std::string_view message) const {
        EXPECT_FALSE(theme);
        EXPECT_PRED_FORMAT2(::testing::IsSubstring, std::string(message), messages());
    }

    testing::ScratchFolder folder;
    road::Track track;
    road::Diagnostics diagnostics;
};

void expectRecipesComplete(const Theme& theme) {
    ASSERT_EQ(theme.runs.size(), road::kRunStyleNames.size());
    for (std::size_t style = 0; style < theme.runs.size(); ++style) {
        EXPECT_EQ(theme.runs[style].style, static_cast<road::RunStyle>(style));
        ASSERT_FALSE(theme.runs[style].props.empty());
        // What a car can hit must be seen in time.
        for (const std::string& kind : theme.runs[style].props) {
            for (const Artwork& variant : theme.kinds.at(kind)) EXPECT_FALSE(variant.meshes[1].indices.empty()) << kind;
        }
    }
}

TEST_F(ThemeTest, EveryBuiltInThemeLoadsCleanlyAtEveryTime) {
    const std::vector<std::string> names = builtInThemes();
    EXPECT_EQ(std::count(names.begin(), names.end(), "coast"), 1);
    for (const std::string& name : names) {
        for (const road::TimeOfDay time : {road::TimeOfDay::Day, road::TimeOfDay::Sunset, road::TimeOfDay::Night}) {
            SCOPED_TRACE(name);
            track.theme = name;
            track.time = time;
            const std::shared_ptr<const Theme> theme = load();
            ASSERT_EQ(messages(), "");
            EXPECT_EQ(theme->time, time);
            EXPECT_GE(theme->backdrop.size(), 3U);
            expectRecipesComplete(*theme);
        }
    }
}

TEST_F(ThemeTest, UnknownNamesGetTheNearest) {
    track.theme = "caost";
    track.themeSource = {4, 9};
    expectRefusal(load(), "track.toml:4:9: error: there is no built-in theme 'caost'; did you mean 'coast'?");
    track.theme = "common";
    expectRefusal(load(), "no built-in theme 'common'");
    track.theme = "coast";
    track.scenery = {{.kind = "plam", .source = {7, 1}}};
    expectRefusal(load(), "track.toml:7:1: error: the theme has no kind 'plam'; did you mean 'palm'?");
}

TEST_F(ThemeTest, AThemeOverridesOnlyWhatItNames) {
    const std::shared_ptr<const Theme> coast = load();
    folder.write("level/art/a.svg",
                 "<svg><g data-kind='palm' data-mirror='no' data-shadow='15'><circle r='9'/></g></svg>");
    track.weather = road::Weather::Fog;
    const std::shared_ptr<const Theme> mine = loadOwn(R"(
        base = "coast"
        time = "night"
        weather = "rain"
        art = ["art/a.svg"]
        palette.road = "#123"
        sky.night.haze = "#456"
        run = [{ style = "grove", props = "rock", rows = [{ kinds = "palm", every = 7, offset = [9, 30] }] }])");
    ASSERT_EQ(messages(), "");
    EXPECT_EQ(mine->weather, road::Weather::Fog);
    EXPECT_EQ(mine->sky.haze, gfx::rgb(0x445566));
    EXPECT_TRUE(mine->sky.stars);
    EXPECT_EQ(mine->palette.road, gfx::rgb(0x112233));
    EXPECT_EQ(mine->palette.water, coast->palette.water);
    EXPECT_EQ(mine->backdrop.size(), coast->backdrop.size());
    ASSERT_EQ(mine->kinds.at("palm").size(), 1U);
    EXPECT_FALSE(mine->kinds.at("palm")[0].mirrors);
    EXPECT_EQ(mine->kinds.at("palm")[0].shadow, 1.5);
    EXPECT_EQ(mine->runs[0].props, coast->runs[0].props);
    EXPECT_EQ(mine->runs[1].rows.at(0).every.max, 7);
    EXPECT_EQ(mine->runs[1].rows.at(0).offset.max, 30);
}

TEST_F(ThemeTest, MissingStylesBorrowARecipe) {
    const std::shared_ptr<const Theme> empty = loadOwn("");
    ASSERT_TRUE(empty);
    expectRecipesComplete(*empty);
    const std::shared_ptr<const Theme> theme =
        loadOwn("run = [{ style = 'grove', props = ['chevron'], water = true }]");
    ASSERT_TRUE(theme);
    EXPECT_EQ(theme->runs.front().props, std::vector<std::string>{"chevron"});
    EXPECT_EQ(theme->runs.back().props, std::vector<std::string>{"arch"});
    EXPECT_TRUE(theme->runs.back().water);
}

TEST_F(ThemeTest, SpritesKeepTheirShapeAndAreLit) {
    folder.write("level/cow.png", gfx::encodePng({4, 2, std::vector(8, gfx::kWhite)}));
    const std::shared_ptr<const Theme> theme =
        loadOwn("sky.day.light = '#804020'\nsprite = [{ kind = 'cow', file = 'cow.png', height = 3 }]");
    ASSERT_EQ(messages(), "");
    const Artwork& cow = theme->kinds.at("cow").at(0);
    EXPECT_EQ(cow.top, 3);
    EXPECT_EQ(cow.right - cow.left, 6);
    EXPECT_EQ(cow.sprite->pixels.at(0), gfx::rgb(0x804020));
}

TEST_F(ThemeTest, FilesStayInTheLevelsFolder) {
    folder.write("outside.toml", "");
    const std::filesystem::path outside = folder.write("outside.svg", "<svg/>");
    expectRefusal(loadOwn("art = ['../outside.svg']"), "must be in or under");
    expectRefusal(loadOwn("art = ['" + outside.string() + "']"), "must be in or under");
    std::filesystem::create_symlink(outside, folder.path() / "level/link.svg");
    expectRefusal(loadOwn("art = ['link.svg']"), "must be in or under");
    expectRefusal(loadOwn("base = '../themes/coast'"), "no built-in theme");
    track.theme = "../outside.toml";
    expectRefusal(load(), "must be in or under");
    track.theme = "gone.toml";
    expectRefusal(load(), "'gone.toml' is missing");
}

TEST_F(ThemeTest, MistakesNameTheirFileAndCause) {
    folder.write("level/bad.svg", "<svg>\n<g data-kind='a'><circle r='x'/></g></svg>");
    expectRefusal(loadOwn("\nsprite = [{ kind = 'cow', file = 'cow.png', height = 3 }]"),
                  "mine.toml:2:34: error: the picture 'cow.png' is missing");
    expectRefusal(loadOwn("art = ['bad.svg']"), "bad.svg:2:18: error");
    expectRefusal(loadOwn("format = 2"), "newer");
    expectRefusal(loadOwn("palette.road = 'grey'"), "not a colour");
    expectRefusal(loadOwn("sky.day.gradient = ['#fff']"), "four colours");
    expectRefusal(loadOwn("backdrop = [{ kind = 'hills', period = 900 }]"), "backdrop_art");
    expectRefusal(loadOwn("run = [{ style = 'grove', props = ['tyre'] }]"), "did you mean 'tyres'?");
    expectRefusal(loadOwn("run = [{ style = 'grove' }, { style = 'grove' }]"), "already a run");
    expectRefusal(loadOwn("run = [{ style = 'grove', rows = [{ kinds = [] }] }]"), "at least one kind");
    expectRefusal(loadOwn("run = [{ style = 'grove', rows = [{ kinds = 'arch', every = [9, 3] }] }]"), "smaller first");
    EXPECT_TRUE(loadOwn("palette.raod = '#fff'"));
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, "'road'", messages());
}

}  // namespace
}  // namespace hairpin::themes
