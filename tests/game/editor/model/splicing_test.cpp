#include <gtest/gtest.h>

#include "tests/game/editor/model/documents.hpp"

#include "road/text/charset.hpp"

namespace hairpin::editor::model {
namespace {

TEST(Splicing, MovingAPointChangesOnlyTheNumbersThatMoved) {
    Document document = documentOf(kTidy);
    ASSERT_TRUE(document.valid());
    dragPoint(document, 1, {12.3456, 400});
    dragPoint(document, 2, {260, 530});
    EXPECT_EQ(document.bytes(), with(with(kTidy, "[0.0, 4e2", "[12.35, 4e2"), "y = 520", "y = 530"));
}

TEST(Splicing, HeightsAndWidthsComeAndGo) {
    Document document = documentOf(kTidy);
    setHeight(document, 0, 2);
    setHeight(document, 1, std::nullopt);
    setWidth(document, 2, std::nullopt);
    setHeight(document, 2, 5);
    setWidth(document, 3, 20);
    std::string wanted = with(with(kTidy, "[0, 0]", "[0, 0, 2]"), "4e2, 6]", "4e2]");
    wanted = with(wanted, R"(width = 9, note = "narrow, # here")", R"(note = "narrow, # here", height = 5)");
    EXPECT_EQ(document.bytes(), with(wanted, "[4_20, 180]", "{ x = 4_20, y = 180, width = 20 }"));
}

TEST(Splicing, SettingsAreChangedInPlaceOrAddedAboveThePoints) {
    Document document = documentOf(kTidy);
    setProperty(document, "Set name", &road::Track::name, "A \"B\"\n");
    setProperty(document, "Set weather", &road::Track::weather, road::Weather::Fog);
    const std::string named = with(kTidy, "'Tidy'", R"("A \"B\"\u000A")");
    EXPECT_EQ(document.bytes(), with(named, "00 }\n", "00 }\nweather = \"fog\"\n"));
    setProperty(document, "Set weather", &road::Track::weather, std::nullopt);
    EXPECT_EQ(document.bytes(), named);
}

TEST(Splicing, ADeletedPointLeavesTheCommentsAboveIt) {
    Document document =
        documentOf("points = [\n  [0, 0],\n  # north\n  [0, 400], # gone\n  [300, 400],\n  [300, 0]\n]");
    document.select({1});
    deleteSelection(document);
    EXPECT_EQ(document.bytes(), "points = [\n  [0, 0],\n  # north\n  [300, 400],\n  [300, 0]\n]");
}

TEST(Splicing, CommentsTravelWithTheirPoints) {
    Document document = documentOf("points = [\n\t[0, 0], # a\n\t# above b\n\t[0, 400], # b\n\t[300, 0] # c\n]\n");
    setStart(document, 1);
    EXPECT_EQ(document.bytes(), "points = [\n\t# above b\n\t[0, 400], # b\n\t[300, 0], # c\n\t[0, 0] # a\n]\n");
}

TEST(Splicing, NewPointsFollowTheFilesLayout) {
    const auto added = [](std::string_view text) {
        Document document = documentOf(text);
        addPoint(document, {150, -90});
        return document.bytes();
    };
    EXPECT_EQ(added("points=[[0,0],[0,400],[300,0]]"), "points=[[0,0],[0,400],[300,0],[150, -90]]");
    EXPECT_EQ(added("points = [\n    [0, 0],\n    [0, 400],\n    [300, 0], # c\n]\n"),
              "points = [\n    [0, 0],\n    [0, 400],\n    [300, 0], # c\n    [150, -90],\n]\n");
    const std::string blocks = "[[points]]\nx=0\ny=0\n\n[[points]]\nx=0\ny=400\n\n[[points]]\nx=300\ny=0\n";
    EXPECT_EQ(added(blocks + "# end\n"), blocks + "\n[[points]]\nx = 150\ny = -90\n# end\n");
    EXPECT_EQ(added("name = 'x'\n"), "name = 'x'\n\npoints = [\n  [150, -90],\n]\n");
}

TEST(Splicing, SectionsKeepTheirKeysAndSwitchBetweenWallsAndSides) {
    Document document = documentOf(kTidy);
    road::Section section = document.track().sections[0];
    section.right = road::Edge::Cliff;
    setEntry<road::Section>(document, 0, section);
    EXPECT_EQ(document.bytes(), with(kTidy, "left = \"cliff\"", "walls = \"cliff\""));
    removeEntry<road::Section>(document, 0);
    EXPECT_NE(document.bytes().find("3.25]\n\n[[scenery]]"), std::string::npos) << document.bytes();
}

TEST(Splicing, KeepsLineBreaksAndEncodings) {
    const std::string text = "name = 'x' # C\xF4te\n" + with(kTidy, "name = 'Tidy'", "");
    const std::string edited = with(with(text, "[0, 0]", "[5, 0]"), "00 }\n", "00 }\nease = 3\n");
    const auto expectKept = [&](const auto& encode) {
        Document document = documentOf(encode(text));
        setPosition(document, 0, {5, 0});
        setProperty(document, "Set ease", &road::Track::ease, 3);
        EXPECT_EQ(document.bytes(), encode(edited));
        setProperty(document, "Set name", &road::Track::name, "Ж é 🏁");
        EXPECT_EQ(document.track().name, "Ж é 🏁");
    };
    expectKept([](const std::string& plain) { return plain; });
    expectKept([](const std::string& plain) { return withLineBreaks(plain, "\r\n") + '\x1A'; });
    expectKept([](const std::string& plain) { return withLineBreaks(plain, "\r"); });
    expectKept([](const std::string& plain) { return "\xEF\xBB\xBF" + with(plain, "\xF4", "ô"); });
    expectKept([](const std::string& plain) { return asUtf16(withLineBreaks(plain, "\r\n")); });
    expectKept([](const std::string& plain) { return road::fromUtf8(with(plain, "\xF4", "峠🏁"), "UTF-16BE"); });
}

TEST(Splicing, AListWithEntriesThatCannotBeReadIsLeftAlone) {
    const std::string text = with(kTidy, "[1.5, 3.25]", "[1.5, 'two', 3.25]");
    Document document = documentOf(text);
    EXPECT_FALSE(removeCheckpoint(document, 1));
    EXPECT_EQ(document.bytes(), text);
    EXPECT_EQ(document.track().checkpoints.size(), 2U);
}

}  // namespace
}  // namespace hairpin::editor::model
