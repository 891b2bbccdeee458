#include "game/screens/level_watcher.hpp"

#include <gtest/gtest.h>

#include <fstream>

#include "tests/support/process.hpp"

namespace hairpin::screens {
namespace {

class WatchedLevel : public ::testing::Test {
protected:
    std::shared_ptr<const world::Scene> load() const {
        road::Diagnostics diagnostics(file.string());
        return world::loadScene(content::loadCourse(file, diagnostics), diagnostics);
    }
    LevelWatcher::Reload nextReload() {
        std::optional<LevelWatcher::Reload> reload;
        testing::eventually([&] { return (reload = watcher.poll(0.03)).has_value(); });
        return reload.value();
    }

    testing::ScratchFolder folder;
    std::filesystem::path file = folder.write("road.toml", "closed = false\nbends = [{ hold = 300 }]\n");
    LevelWatcher watcher{load(), {}};
};

TEST_F(WatchedLevel, ASaveInTwoWritesIsReadOnlyWhenWhole) {
    std::ofstream out(file);
    out << "closed = false\nbends = [{ ho" << std::flush;
    EXPECT_FALSE(watcher.poll(0.03));
    out << "ld = 1500 }]\n" << std::flush;
    const LevelWatcher::Reload reload = nextReload();
    ASSERT_TRUE(reload.scene);
    EXPECT_EQ(reload.scene->road().count(), 1500);
}

TEST_F(WatchedLevel, AFileThatIsMovedAwayForAMomentIsNoError) {
    std::filesystem::rename(file, folder.path() / "road.toml~");
    for (int frame = 0; frame < 8; ++frame) EXPECT_FALSE(watcher.poll(0.03));
    folder.write("road.toml", "closed = false\nbends = [{ hold = 1700 }]\n");
    EXPECT_TRUE(nextReload().scene);
}

TEST_F(WatchedLevel, AnErrorStaysOnScreenWithItsLineUntilItIsMended) {
    ui::Notices notices;
    folder.write("road.toml", "closed = false\n\nbends = [{ hold = 300, }]\n");
    reportReload(notices, nextReload());
    notices.update(3600);
    EXPECT_TRUE(notices.textOn(kReloadTopic).starts_with("road.toml:3:")) << notices.textOn(kReloadTopic);

    folder.write("road.toml", "closed = false\nbends = [{ hold = 1200 }]\n");
    reportReload(notices, nextReload());
    EXPECT_EQ(notices.textOn(kReloadTopic), "Road reloaded");
}

TEST_F(WatchedLevel, ASectionsThemeIsLoadedAndItsFileWatched) {
    folder.write("own.toml", "time = 'night'");
    folder.write("road.toml", "bends = [{ hold = 300 }]\nsections = [{ from = 0.5, to = 1, theme = 'own.toml' }]");
    EXPECT_EQ(nextReload().scene->themes.at(200).time, road::TimeOfDay::Night);
    for (const auto& [name, time] : {std::pair("sunset", road::TimeOfDay::Sunset), {"day", road::TimeOfDay::Day}}) {
        folder.write("own.toml", std::string("time = '") + name + "'");
        EXPECT_EQ(nextReload().scene->themes.at(200).time, time);
    }
}

}  // namespace
}  // namespace hairpin::screens
