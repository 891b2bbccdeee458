#include <nlohmann/json.hpp>

#include "game/gfx/png.hpp"
#include "tests/support/process.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::testing {
namespace {

TEST(ArtCommand, ListsKindsWithTheirVariants) {
    const ScratchFolder folder;
    const std::string variant = "<g data-kind='post'><rect y='-9' width='9' height='9'/></g>";
    folder.write("a.svg", "<svg>" + variant + variant + "</svg>");
    const auto theme = folder.write("a.toml", "art = ['a.svg']");
    EXPECT_TRUE(mentions(runHairpin({"art", theme}).output, "\npost 2\n"));
    EXPECT_EQ(nlohmann::json::parse(runHairpin({"art", theme, "--json", "--kind", "post"}).output),
              nlohmann::json({{"kind", "post"}, {"variants", 2}}));
    EXPECT_TRUE(mentions(runHairpin({"art", "alpin"}).errors, "did you mean 'alpine'?"));
    EXPECT_TRUE(mentions(runHairpin({"art", "coast", "--kind", "plam"}).errors, "did you mean 'palm'?"));
    EXPECT_EQ(runHairpin({"art", folder.path() / "gone.toml"}).status, 1);
}

TEST(ArtCommand, DrawsASheetButNeverOverASprite) {
    const ScratchFolder folder;
    constexpr gfx::Color kPink = gfx::rgb(0xfe01fd);
    const auto sprite = folder.write("cow.png", gfx::encodePng({2, 2, std::vector(4, kPink)}));
    const auto theme = folder.write("a.toml", "sprite = [{ kind = 'cow', file = 'cow.png', height = 3, glow = true }]");
    EXPECT_EQ(runHairpin({"art", theme, "-o", sprite, "--force"}).status, 1);
    const auto sheet = folder.path() / "sheet.png";
    ASSERT_EQ(runHairpin({"art", theme, "-o", sheet, "--kind", "cow", "--time", "night"}).status, 0);
    road::Diagnostics diagnostics;
    EXPECT_GT(std::ranges::count(gfx::readPng(sheet, diagnostics).value().pixels, kPink), 100'000);
}

}  // namespace
}  // namespace hairpin::testing
