#include <gtest/gtest.h>

#include <thread>
#include "tests/display/running_game.hpp"

namespace hairpin::testing {
namespace {

/// The text of a saved file, found by a part of its path; empty if there is none.
std::string savedText(const ScratchFolder& home, std::string_view pathPart) {
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(home.path(), error), end; entry != end;
         entry.increment(error)) {
        const std::filesystem::path& file = entry->path();
        if (file.extension() == ".toml" && file.string().find(pathPart) != std::string::npos) return home.read(file);
    }
    return {};
}

TEST(Title, RealKeysLeadFromTheTitleToTheResults) {
    const ScratchFolder home;
    home.write("data/hairpin/levels/dash.toml", "name = \"Dash\"\nclosed = false\nbends = [{ hold = 120 }]\n");
    home.write("config/hairpin/settings.toml",
               "format = 1\nseen_controls = true\nrivals = 0\nlevel = \"dash.toml\"\ncar = \"unchosen\"\n");
    RunningGame game(home, {"--size", "640x360"});
    for (const char* key : {"Return", "Return", "Right", "Right", "Return"}) game.press(key);
    ASSERT_TRUE(
        eventually([&] { return savedText(home, "settings").find(R"(difficulty = "hard")") != std::string::npos; }));
    ASSERT_NE(savedText(home, "settings").find("unchosen"), std::string::npos);
    game.press("Return");
    // The car is saved as the race opens, and a key that goes down before then is the menu's.
    ASSERT_TRUE(eventually([&] { return savedText(home, "settings").find("unchosen") == std::string::npos; }));

    game.hold("Up");
    const auto records = [&] { return savedText(home, "/rules-"); };
    ASSERT_TRUE(eventually([&] { return records().find("[best_lap]") != std::string::npos; }));
    const std::string first = records();
    EXPECT_NE(first.find("Dash"), std::string::npos);

    // Enter does nothing until the results open, and there it races again. The boost then beats the record.
    game.hold("space");
    EXPECT_TRUE(eventually([&] {
        game.press("Return");
        return records() != first;
    }));
}

TEST(Title, ANewProfileEarnsAStarWithRealKeysAndHasItAfterARestart) {
    const ScratchFolder home;
    home.write("data/hairpin/levels/dash.toml", "name = \"Dash\"\nclosed = false\nbends = [{ hold = 120 }]\n");
    home.write("data/hairpin/levels/mine.toml", R"([[chapters]]
events = [{ id = "a", kind = "time-trial", track = "dash", goals = [{ finish = true }] },
          { id = "b", kind = "time-trial", track = "dash", stars = 1, goals = [{ finish = true }] }])");
    // The second event is open only to a profile that still has the first one's star.
    for (const std::string event : {"a", "b"}) {
        RunningGame game(home, {"--size", "640x360"});
        game.press("Return");
        if (event == "a") game.press("Down");
        for (const char* key : {"Down", "Return", "Down", "Return"}) game.press(key);
        ASSERT_TRUE(eventually([&] {
            // In a menu this chooses and stays where it was, and in the race it drives.
            for (const char* key : {"Return", "Down"}) game.press(key);
            game.hold("Up");
            std::this_thread::sleep_for(std::chrono::milliseconds(200));
            game.release("Up");
            return savedText(home, "careers/").find("{ id = \"" + event + "\", goals = [1] }") != std::string::npos;
        }));
    }
}

}  // namespace
}  // namespace hairpin::testing
