#include "road/text/nearest_name.hpp"
#include "road/text/strings.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

TEST(Diagnostics, AreListedInFileOrderWithoutControlCharacters) {
    Diagnostics diagnostics("a.toml");
    diagnostics.warning({7, 1}, "late\x1B[2J\n");
    diagnostics.error({2, 5}, "early");
    EXPECT_EQ(testing::messagesOf(diagnostics), "a.toml:2:5: error: early\na.toml:7:1: warning: late?[2J?\n");
}

TEST(Diagnostics, StopAtTheCapYetShowAnErrorThatFollowsManyWarnings) {
    Diagnostics diagnostics;
    for (int line = 1; line < 500; ++line) diagnostics.warning({line, 1}, "odd");
    diagnostics.error({600, 1}, "fatal");
    ASSERT_EQ(diagnostics.all().size(), Diagnostics::kMaxMessages + 1);
    EXPECT_TRUE(testing::mentions(diagnostics.inFileOrder().back().message, "the rest are left out"));
    EXPECT_TRUE(testing::mentions(testing::messagesOf(diagnostics), ":600:1: error: fatal"));
}

TEST(NearestName, FindsSlipsButNotStrangers) {
    const std::vector<std::string_view> names{"width", "laps", "lanes", "points", "x"};
    EXPECT_EQ(nearestName("widht", names), "width");
    EXPECT_EQ(nearestName("WIDTH", names), "width");
    EXPECT_EQ(nearestName("lane", names), "lanes");
    EXPECT_EQ(nearestName("width_m", names), "width");
    EXPECT_EQ(nearestName("q", names), std::nullopt);
    EXPECT_EQ(suggestName("banana", names), "use one of width, laps, lanes, points, x");
}

TEST(Strings, PositionsCountCharactersNotBytes) {
    const std::string_view text = "a\nçé=1";
    EXPECT_EQ(positionAt(text, text.find('=')).line, 2);
    EXPECT_EQ(positionAt(text, text.find('=')).column, 3);
    EXPECT_EQ(offsetAt(text, {2, 3}), text.find('='));
}

TEST(Strings, AnExcerptEndsOnAWholeCharacter) {
    EXPECT_TRUE(excerpt('a' + testing::repeated("é", 100)).ends_with("é...'"));
}

}  // namespace
}  // namespace hairpin::road
