#include "road/text/toml_reader.hpp"

#include "road/track/limits.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

using testing::expectMessages;
using testing::repeated;

TEST(TomlSyntax, CommonSlipsAreExplainedWhereTheFixBelongs) {
    expectMessages("a.toml", {
                                 {"points = [\n  [0 5],\n]", ":2:6: error", "put a comma"},
                                 {"points = [\n  [0, 5]  # bend\n\n  [1, 2],\n]", ":2:9: error", "put a comma"},
                                 {"points = [\n  [0, 5]\nlaps = 2\n", ":2:9: error", "not closed"},
                                 {"points = [\n  [0, 5],\nlaps = 2\n", ":3:1: error", "not closed"},
                                 {"points = [\n  [0, 5],\n", ":2:10: error", "ends too soon"},
                                 {"points = [\n  [0, 5],\n  [3, 4", ":3:8: error", "cut off"},
                                 {"points = [[0, 5],, [1, 1]]", ":1:18: error", "one comma too many"},
                                 {"points = [(0, 5)]", ":1:11: error", "round brackets"},
                                 {"points = [[0; 5]]", "error", "semicolon"},
                                 {"points = [[0, −5]]", ":1:15: error", "minus sign"},
                                 {"points = [{ x = 2,5, y = 1 }]", "error", "decimal comma"},
                                 {"points = [[2,05, 1]]", "error", "decimal comma"},
                                 {"points = [{ x = 2,\n y = 1 }]", "error", "on one line"},
                                 {"width = 12,5", ":1:11: error", "decimal comma"},
                                 {"width = 12m", "error", "no unit"},
                                 {"width = 12 m", "error", "no unit"},
                                 {"width =\n", "error", "value is missing"},
                                 {"width: 12", ":1:6: error", "the = is missing"},
                                 {"name = “Bay”", ":1:8: error", "curly quotes"},
                                 {"name = \"Bay”\nlaps = 1", "error", "no closing quote"},
                                 {"name = Harbour Run", ":1:8: error", "needs quotes"},
                                 {"theme = forest", "error", "needs quotes"},
                                 {R"(theme = "C:\themes\my")", "error", "backslash"},
                                 {"closed = True", "error", "lower case"},
                                 {"laps = 1\nlaps = 2", "error", "twice"},
                                 {"// note\n", ":1:1: error", "comments with #"},
                                 {R"(theme = "C:\Users\me")", "error", "backslash"},
                                 {"name = 'Bay\nlaps = 1", "error", "no closing quote"},
                                 {"points = [{ x = 2, y = 1, }]", "error", "comma before }"},
                                 {"points = [\n  [0, 5],\ntheme = 'a'\n", "error", "not closed"},
                                 {"points = [[0, 5]]\n[1, 2],\n", ":2:3: error", "move it above"},
                                 {"points = [[0, 5]]]", ":1:18: error", "not valid TOML"},
                                 {"a..b = 1", "error", "not valid TOML"},
                                 {"closed = true x", "error", "not valid TOML"},
                                 {"points = [,[0, 5]]", "error", "one comma too many"},
                                 {"laps = 03", "error", "leading zeros"},
                                 {"x = [1,}", "error", "'x = [1,}'"},
                             });
}

TEST(TomlLimits, AreRefusedByName) {
    expectMessages("a.toml", {
                                 {"a = " + repeated("[", 65), ":1:69: error", "limit of 64"},
                                 {"a = " + repeated("{b=", 65), "error", "limit of 64"},
                                 {repeated("a.", 50'000) + "a = 1", "error", "limit of 64"},
                                 {'[' + repeated("\"a\" . ", 50'000) + "a]", "error", "limit of 64"},
                                 {"a = '''\n''''\nb = [{" + repeated("a.", 50'000) + "a = 1}]", "error", "limit of 64"},
                                 {"points = [" + repeated("[1,2],", kMaxPoints + 1) + "]", "error", "100,000 points"},
                             });
}

TEST(TomlLimits, BoundListsWrittenAsHeaders) {
    std::string manyLists;
    for (int i = 0; i <= 1000; ++i) manyLists.append("[[list").append(std::to_string(i)).append("]]\n");
    expectMessages("a.toml", {{manyLists, ":1001:1: error", "limit of 1000"},
                              {repeated("[[points]]\nx = 1\n", kMaxPoints + 1), ":200001:1: error", "100,000 points"}});
}

TEST(TomlLimits, IgnoreStringsCommentsAndDecimals) {
    const std::string noise = repeated("[{a.", 100);
    Diagnostics diagnostics;
    EXPECT_TRUE(TomlDocument::parse("# " + noise + "\na = \"\\\"" + noise + "\"\nb = '''\n" + noise + "'''\nc = [" +
                                        repeated("1.5, ", kMaxPoints) + "]",
                                    diagnostics))
        << testing::messagesOf(diagnostics);
}

TEST(TomlValue, RefusesTheWrongTypeAndNumbersThatAreNotFinite) {
    expectMessages("a.toml",
                   {
                       {"laps = true", ":1:8: error", "'laps' is true; it must be a whole number from 1 to 99"},
                       {"laps = 2.5", ":1:8: error", "whole number"},
                       {"laps = 4294967297", ":1:8: error", "whole number"},
                       {"width = nan", ":1:9: error", "finite"},
                       {"width = -inf", ":1:9: error", "finite"},
                       {"width = \"9\"", ":1:9: error", "without quotes"},
                       {"closed = 1", ":1:10: error", "true or false"},
                       {"name = 1979-05-27", ":1:8: error", "text in quotes"},
                       {"spline = \"besier\"", ":1:10: error", "did you mean 'bezier'?"},
                       {"[sections]\nfrom = 1", ":1:1: error", "[[sections]]"},
                   });
}

TEST(TomlTable, ListsEntriesInFileOrderAndKnowsThemAll) {
    Diagnostics diagnostics;
    const std::optional<TomlDocument> document = TomlDocument::parse("zebra = 1\nant = 2", diagnostics);
    TomlTable root = document ? document->root() : TomlTable();
    const auto entries = root.entries();
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_EQ(entries[0].first, "zebra");
    EXPECT_EQ(entries[1].second.integer({0, 9}), 2);
    EXPECT_FALSE(root["absent"].number({0, 1}));
    root.warnOfUnknownKeys();
    EXPECT_EQ(testing::messagesOf(diagnostics), "");
}

}  // namespace
}  // namespace hairpin::road
