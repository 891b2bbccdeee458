#include "game/gfx/text_painter.hpp"

#include <gtest/gtest.h>

#include "game/content/folders.hpp"
#include "road/text/strings.hpp"
#include "tests/support/rasterise.hpp"

namespace hairpin::gfx {
namespace {

class TextPainterTest : public ::testing::Test {
protected:
    std::vector<Color> painted() {
        list.reset(160, 60);
        list.rect(list.bounds(), rgb(0x00ff00));
        painter.flush(list);
        return testing::rasterise(list).pixels;
    }

    TextPainter painter{content::assetsFolder() / "fonts"};
    DrawList list;
};

TEST_F(TextPainterTest, DigitsShareOneWidth) {
    for (const Face face : {Face::Display, Face::Body}) {
        EXPECT_EQ(painter.width("1111", {.face = face}), painter.width("0478", {.face = face}));
        EXPECT_LT(painter.width("iiii", {.face = face}), painter.width("WWWW", {.face = face}));
    }
}

TEST_F(TextPainterTest, RimsNeverCoverLetters) {
    painter.text("WAVY", {5, 45}, {.size = 40, .outlined = false});
    const std::vector<Color> plain = painted();
    painter.text("WAVY", {5, 45}, {.size = 40});
    const std::vector<Color> outlined = painted();
    EXPECT_GT(std::count(plain.begin(), plain.end(), kWhite), 500);
    EXPECT_GT(std::count_if(outlined.begin(), outlined.end(), [](Color c) { return c.g < 40; }), 500);
    for (std::size_t i = 0; i < plain.size(); ++i) ASSERT_TRUE(plain[i] != kWhite || outlined[i] == kWhite);
}

TEST_F(TextPainterTest, AFrameSurvivesTheAtlasFillingUp) {
    painter.text("Lap 2", {5, 45}, {.size = 40});
    const std::vector<Color> expected = painted();
    const std::weak_ptr<const Texture> firstPage = list.batches().back().texture;

    painter.text("Lap 2", {5, 45}, {.size = 40});
    for (int size = 420; size < 480; ++size) painter.text("W", {0, -900}, {.size = static_cast<float>(size)});
    EXPECT_EQ(painted(), expected);

    painter.text("Lap 2", {5, 45}, {.size = 40});
    EXPECT_EQ(painted(), expected);
    EXPECT_TRUE(firstPage.expired());
}

TEST_F(TextPainterTest, LongTextIsCutToItsLimit) {
    const float width = painter.width("A very long name for a track", {.maxWidth = 100});
    EXPECT_LE(width, 100);
    EXPECT_GT(width, 70);
}

TEST_F(TextPainterTest, ParagraphsWrapAtSpacesNewlinesAndWithinLongWords) {
    const float line = painter.paragraphHeight("one", {});
    EXPECT_FLOAT_EQ(painter.paragraphHeight("one\n\ntwo", {}), 3 * line);
    EXPECT_FLOAT_EQ(painter.paragraph("one one one", {}, {.maxWidth = painter.width("one one o", {})}), 2 * line);
    EXPECT_FLOAT_EQ(painter.paragraphHeight("abc", {.maxWidth = 1}), 3 * line);
}

TEST(Utf8, MalformedBytesReadAsReplacements) {
    std::string_view text = "\xd0\x96\xff\xc0\x80\xed\xa0\x80\xe2\x82z\xf0";
    std::u32string read;
    while (!text.empty()) read += road::takeCharacter(text);
    // One for each maximal subpart, as the Unicode Standard recommends.
    EXPECT_TRUE(read == U"\u0416" + std::u32string(7, U'\ufffd') + U"z\ufffd");
}

TEST(Fonts, AMissingOneThrows) {
    EXPECT_THROW(TextPainter(content::assetsFolder() / "none"), std::runtime_error);
}

}  // namespace
}  // namespace hairpin::gfx
