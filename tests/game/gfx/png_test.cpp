#include "game/gfx/png.hpp"

#include <gtest/gtest.h>

#include "tests/support/project_paths.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::gfx {
namespace {

std::string refusalOf(const std::filesystem::path& file) {
    road::Diagnostics diagnostics;
    return readPng(file, diagnostics) ? "accepted" : diagnostics.all().at(0).message;
}

TEST(Png, KeepsEveryPixel) {
    const testing::ScratchFolder folder;
    const Texture picture{2, 1, {rgb(0x123456), {1, 2, 3, 4}}};
    folder.write("a.png", encodePng(picture));
    road::Diagnostics diagnostics;
    const Texture read = readPng(folder.path() / "a.png", diagnostics).value_or(Texture{});
    EXPECT_EQ(read.width, 2);
    EXPECT_EQ(read.pixels, picture.pixels);
    EXPECT_TRUE(isOwnPng(encodePng(picture)));
}

TEST(Png, RefusesOtherFormatsDamageAndHugePictures) {
    const testing::ScratchFolder folder;
    folder.write("wide.png", encodePng({kMaxPngSide + 1, 1, std::vector<Color>(kMaxPngSide + 1)}));
    EXPECT_NE(refusalOf(folder.path() / "wide.png").find("4096"), std::string::npos);
    EXPECT_NE(refusalOf(folder.write("cut.png", folder.read("wide.png").substr(0, 20))).find("damaged"),
              std::string::npos);
    EXPECT_NE(refusalOf(folder.write("text.png", "GIF89a")).find("not a PNG"), std::string::npos);
}

TEST(Png, APhotoMayBeAJpegButASpriteMayNot) {
    const std::filesystem::path file = testing::sourceFolder() / "tests/game/gfx/blue.jpg";
    road::Diagnostics diagnostics;
    const Texture read = readPhoto(file, diagnostics).value_or(Texture{});
    ASSERT_EQ(read.pixels.size(), 16U * 8);
    EXPECT_NEAR(read.pixels.back().b, 0xc0, 3);
    EXPECT_NE(refusalOf(file).find("not a PNG"), std::string::npos);
}

}  // namespace
}  // namespace hairpin::gfx
