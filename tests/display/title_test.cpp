#include <gtest/gtest.h>

#include "tests/display/running_game.hpp"

namespace hairpin::testing {
namespace {

/// The text of the first file of that kind under the user's folder; empty if there is none.
std::string savedText(const ScratchFolder& home, std::string_view pathPart, std::string_view extension) {
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(home.path(), error), end; entry != end;
         entry.increment(error)) {
        const std::filesystem::path& file = entry->path();
        if (file.extension() == extension && file.string().find(pathPart) != std::string::npos) return home.read(file);
    }
    return {};
}

TEST(Title, RealKeysLeadFromTheTitleToTheResults) {
    const ScratchFolder home;
    home.write("data/hairpin/levels/dash.toml", "name = \"Dash\"\nclosed = false\nbends = [{ hold = 120 }]\n");
    home.write("config/hairpin/settings.toml", "format = 1\nlevel = \"dash.toml\"\n");
    RunningGame game(home, {"--size", "640x360"});
    for (int count = 0; count < 3; ++count) game.press("Return");
    // The choice is saved as the showroom opens.
    ASSERT_TRUE(eventually([&] { return savedText(home, "settings", ".toml").find("rivals") != std::string::npos; }));
    game.press("Return");

    game.hold("Up");
    ASSERT_TRUE(
        eventually([&] { return savedText(home, "/records/", ".toml").find("position") != std::string::npos; }));
    EXPECT_NE(savedText(home, "/records/", ".toml").find("Dash"), std::string::npos);

    // Only the results can save a replay. Their second row does, and until they open these keys do nothing.
    EXPECT_TRUE(eventually([&] {
        RunningGame::tool({"key", "Down", "Return"});
        return !savedText(home, "/replays/", ".replay").empty();
    }));
}

}  // namespace
}  // namespace hairpin::testing
