#include "game/gfx/shaper.hpp"

#include <gtest/gtest.h>

#include "game/content/folders.hpp"

namespace hairpin::gfx {
namespace {

/// These need system fonts for their scripts, which scripts/test installs.
class Shaping : public ::testing::Test {
protected:
    std::vector<std::size_t> orderOf(std::string_view text) {
        std::vector<std::size_t> bytes;
        for (const ShapedGlyph& glyph : shaper.shape(text, own).glyphs) bytes.push_back(glyph.byte);
        return bytes;
    }

    Font own{content::assetsFolder() / "fonts", Face::Body};
    Shaper shaper;
};

TEST_F(Shaping, IsOnlyForWhatTheGamesTypefaceCannotSet) {
    EXPECT_FALSE(Shaper::isNeededFor("Zoë, Жанна", own));
    for (const char* name : {"鈴鹿", "שלום", "سباق"}) {
        EXPECT_TRUE(Shaper::isNeededFor(name, own));
        for (const ShapedGlyph& glyph : shaper.shape(name, own).glyphs) EXPECT_NE(glyph.font, &own) << name;
    }
}

TEST_F(Shaping, HebrewRunsFromTheRightAndItsNumbersFromTheLeft) {
    EXPECT_EQ(orderOf("אב 12"), (std::vector<std::size_t>{5, 6, 4, 2, 0}));
    EXPECT_EQ(orderOf("אב won"), (std::vector<std::size_t>{2, 0, 4, 5, 6, 7}));
}

TEST_F(Shaping, ArabicLettersJoin) {
    const Font::Glyph alone = shaper.shape("ب", own).glyphs.at(0).glyph;
    const std::vector<ShapedGlyph> joined = shaper.shape("ببب", own).glyphs;
    ASSERT_EQ(joined.size(), 3U);
    for (const ShapedGlyph& glyph : joined) EXPECT_NE(glyph.glyph, alone);
    EXPECT_NE(joined.front().glyph, joined.back().glyph);
}

TEST_F(Shaping, AnAccentStoredApartJoinsItsLetterAndWhatNoFontHasIsAQuestionMark) {
    EXPECT_EQ(shaper.shape("e\u0308", own).glyphs.at(0).glyph, own.glyphOf(U'ë'));
    EXPECT_EQ(shaper.shape("\U000F4321", own).glyphs.at(0).glyph, own.glyphOf('?'));
}

TEST_F(Shaping, ALongNameIsShortenedAndWrapped) {
    TextPainter painter(content::assetsFolder() / "fonts");
    for (const char* name : {"鈴鹿サーキット東コース", "حلبة البحرين الدولية الكبرى"}) {
        EXPECT_NEAR(painter.width(name, {.maxWidth = 120}), 105, 15);
        EXPECT_GT(painter.paragraphHeight(name, {.maxWidth = 120}), 2 * 24);
    }
}

}  // namespace
}  // namespace hairpin::gfx
