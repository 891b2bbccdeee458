#include "game/themes/borrowing.hpp"

#include <gtest/gtest.h>

#include "game/themes/kind_catalog.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::themes {
namespace {

std::vector<gfx::Color> colorsOf(const SceneryKind& kind) {
    std::vector<gfx::Color> colors;
    for (const Artwork& variant : kind) {
        for (const ArtVertex& vertex : variant.meshes.back().vertices) colors.push_back(vertex.color);
    }
    return colors;
}

class Borrowing : public ::testing::Test {
protected:
    std::shared_ptr<const Theme> load(const std::string& theme, const std::vector<std::string>& kinds = {}) {
        track.theme = theme;
        track.scenery.clear();
        for (const std::string& kind : kinds) track.scenery.push_back({.kind = kind});
        diagnostics = road::Diagnostics("track.toml");
        return loadTheme(track, folder.path() / "track.toml", diagnostics);
    }

    testing::ScratchFolder folder;
    road::Track track{.time = road::TimeOfDay::Day};
    road::Diagnostics diagnostics;
};

TEST_F(Borrowing, ABareKindComesFromTheFirstThemeThatHasIt) {
    folder.write("bare.toml", "sky.day.light = '#fff'");
    const auto theme = load("bare.toml", {"rock", "balloon", "autumn/balloon", "alpine/balloon", "coast/rock"});
    ASSERT_TRUE(theme);
    EXPECT_EQ(colorsOf(theme->kinds.at("rock")), colorsOf(theme->kinds.at("coast/rock")));
    EXPECT_EQ(colorsOf(theme->kinds.at("balloon")), colorsOf(theme->kinds.at("alpine/balloon")));
    EXPECT_NE(colorsOf(theme->kinds.at("balloon")), colorsOf(theme->kinds.at("autumn/balloon")));
    EXPECT_FALSE(theme->kinds.contains("cow"));
}

TEST_F(Borrowing, AKindIsLitAsItsNewThemeIs) {
    track.time = road::TimeOfDay::Night;
    folder.write("a.toml", "base = 'coast'\nsky.night.light = '#402010'");
    folder.write("b.toml", "base = 'alpine'\nsky.night.light = '#402010'");
    const auto theme = load("a.toml", {"alpine/landmark"});
    ASSERT_TRUE(theme);
    EXPECT_EQ(colorsOf(theme->kinds.at("alpine/landmark")), colorsOf(load("b.toml")->kinds.at("landmark")));
    EXPECT_NE(colorsOf(theme->kinds.at("alpine/landmark")), colorsOf(theme->kinds.at("landmark")));
}

TEST_F(Borrowing, ALoadedThemeIsCopiedOnlyForANewKind) {
    const auto theme = load("coast", {"cow"});
    EXPECT_EQ(withBorrowedKinds(theme, track, diagnostics), theme);
    track.scenery.push_back({.kind = "igloo"});
    EXPECT_TRUE(withBorrowedKinds(theme, track, diagnostics)->kinds.contains("igloo"));
    EXPECT_FALSE(theme->kinds.contains("igloo"));
}

TEST_F(Borrowing, ARecipeNamesTheLender) {
    folder.write("farm.toml", "run = [{ style = 'grove', props = 'alpine/fir', rows = [{ kinds = 'alpine/cow' }] }]");
    const auto theme = load("farm.toml");
    ASSERT_TRUE(theme);
    EXPECT_FALSE(colorsOf(theme->kinds.at("alpine/fir")).empty());
    EXPECT_FALSE(colorsOf(theme->kinds.at("alpine/cow")).empty());
}

TEST_F(Borrowing, WhatIsNowhereGetsAHint) {
    for (const auto& [kind, hint] : {std::pair{"iglo", "did you mean 'igloo'?"},
                                     {"alpin/cow", "did you mean 'alpine'?"},
                                     {"alpine/palm", "in 'alpine', the theme has no kind 'palm'"},
                                     {"../coast/palm", "no built-in theme '..'"},
                                     {"flying-saucer", "hairpin art"}}) {
        EXPECT_FALSE(load("coast", {kind}));
        EXPECT_TRUE(testing::mentions(testing::messagesOf(diagnostics), hint));
    }
}

TEST_F(Borrowing, AllOfTheCatalogCanBePlaced) {
    std::vector<std::string> names;
    for (const PlaceableKind& kind : builtInKinds()) names.push_back(kind.name());
    const auto theme = load("city", names);
    ASSERT_TRUE(theme);
    for (const PlaceableKind& kind : builtInKinds()) {
        const Artwork& artwork = theme->kinds.at(kind.name()).at(0);
        EXPECT_TRUE(!kind.spansRoad || (artwork.left < -7 && artwork.right > 7)) << kind.name();
        EXPECT_NE(kind.kind, "start");
    }
    const auto entry = [](const std::string& name) {
        return *std::ranges::find(builtInKinds(), name, &PlaceableKind::name);
    };
    EXPECT_TRUE(entry("alpine/viaduct").spansRoad);
    EXPECT_FALSE(entry("alpine/church").spansRoad);
    EXPECT_TRUE(entry("alpine/tyres").common);
    EXPECT_FALSE(entry("parkland/tyres").common);
}

TEST_F(Borrowing, AThumbnailIsClearAroundItsPicture) {
    folder.write("a.svg",
                 "<svg><g data-kind='post'><rect x='-10' y='-40' width='20' height='20' fill='#f00'/>"
                 "<rect x='-10' y='-20' width='20' height='20' fill='#00f' opacity='.5'/></g></svg>");
    const std::vector<PlaceableKind> kinds = kindsOfThemeFile(folder.write("a.toml", "art = ['a.svg']"));
    const auto post = std::ranges::find(kinds, "post", &PlaceableKind::name);
    ASSERT_NE(post, kinds.end());
    const gfx::Texture picture = thumbnailOf(artworkOf(*post).at(0), 32);
    EXPECT_EQ(picture.pixels.at(8 * 32 + 2).a, 0);
    EXPECT_EQ(picture.pixels.at(8 * 32 + 16), gfx::rgb(0xff0000));
    EXPECT_NEAR(picture.pixels.at(24 * 32 + 16).a, 128, 3);
    EXPECT_GT(picture.pixels.at(24 * 32 + 16).b, 248);
}

}  // namespace
}  // namespace hairpin::themes
