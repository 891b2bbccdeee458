#include <gtest/gtest.h>

#include <cstdlib>

#include "game/content/car_catalog.hpp"
#include "game/replay/replay_file.hpp"
#include "game/screens/menu_screen.hpp"
#include "game/screens/menus/title_screen.hpp"
#include "game/screens/race/race_screen.hpp"
#include "tests/support/recorded_lap.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::screens {
namespace {

using input::EventKind;
using input::Key;

constexpr std::string_view kShortStage = "name = \"Dash\"\nclosed = false\nbends = [{ hold = 300 }]\n";

/// The game from its title, without a window, in user folders of its own.
class Menus : public ::testing::Test {
protected:
    Menus() {
        setenv("XDG_DATA_HOME", home_.path().c_str(), 1);
        launch();
    }
    ~Menus() override {
        app_.reset();
        unsetenv("XDG_DATA_HOME");
    }

    void launch() {
        app_.reset();
        app_.emplace(save::Profile(home_.path() / "hairpin", home_.path() / "config"));
        openTitle(*app_);
    }

    /// Lets whatever is loading arrive.
    void settle() {
        for (int round = 0; round < 3; ++round) {
            app_->jobs.finish();
            app_->update(0.2);
        }
    }

    void press(std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            app_->handle({EventKind::KeyDown, key});
            app_->handle({EventKind::KeyUp, key});
            settle();
        }
    }

    void pushButton(int button) {
        for (const EventKind kind : {EventKind::PadButtonDown, EventKind::PadButtonUp}) {
            app_->handle({.kind = kind, .button = button});
        }
        settle();
    }

    void flick(input::Axis axis, float value) {
        for (const float to : {value, 0.0F}) app_->handle({.kind = EventKind::PadAxis, .axis = axis, .value = to});
        settle();
    }

    void pick(std::string_view label) {
        const ui::Menu& menu = page().menu();
        for (std::size_t step = 0; step < menu.rows().size() && selected().label != label; ++step) {
            app_->handle({EventKind::KeyDown, Key::Up});
            app_->handle({EventKind::KeyUp, Key::Up});
        }
        ASSERT_EQ(selected().label, label);
        settle();
        press({Key::Enter});
    }

    void pickFromTitle(std::string_view label) {
        press({Key::Enter});
        pick(label);
    }

    const MenuScreen& page() const { return dynamic_cast<const MenuScreen&>(app_->top()); }
    const ui::MenuRow& selected() const { return page().menu().rows().at(page().menu().selected()); }
    const RaceRequest& race() const { return dynamic_cast<const RaceScreen&>(app_->top()).request(); }

    /// Every word of the page is inside the window, whatever its shape.
    void expectFits() {
        for (const draw::Point size : {draw::Point{800, 600}, draw::Point{2560, 1080}, draw::Point{3840, 2160}}) {
            draw::DrawList list;
            list.reset(size.x, size.y);
            app_->draw(list);
            ASSERT_TRUE(list.batches().back().texture);
            for (const draw::Vertex& vertex : list.vertices().subspan(list.batches().back().first)) {
                ASSERT_NEAR(vertex.position.x, size.x / 2, size.x / 2);
                ASSERT_NEAR(vertex.position.y, size.y / 2, size.y / 2);
            }
        }
    }

    testing::ScratchFolder home_;
    std::optional<App> app_;
};

TEST_F(Menus, FourPressesOfEnterStartARace) {
    for (int page = 0; page < 4; ++page) {
        settle();
        expectFits();
        press({Key::Enter});
    }
    EXPECT_EQ(race().config.mode, modes::Mode::Race);
    EXPECT_EQ(race().config.grid.size(), modes::kUsualRivals + 1);
    EXPECT_EQ(race().scene->level->track.name, "Palm Bay");
}

TEST_F(Menus, AnEnterThatComesBeforeTheTrackHasLoadedStillCounts) {
    for (int count = 0; count < 3; ++count) app_->handle({EventKind::KeyDown, Key::Enter});
    settle();
    press({Key::Enter});
    EXPECT_EQ(race().scene->level->track.name, "Palm Bay");
}

TEST_F(Menus, AGamepadAloneSetsUpARaceAndTheChoicesAreRemembered) {
    pushButton(input::kPadStart);
    pushButton(input::kPadA);
    flick(input::Axis::HatY, 1);
    const std::string track = selected().label;
    flick(input::Axis::X, 1);  // to the race's settings
    flick(input::Axis::X, 1);
    flick(input::Axis::Y, 1);
    flick(input::Axis::X, -1);
    pushButton(input::kPadA);
    pushButton(input::kPadB);
    pushButton(input::kPadA);
    flick(input::Axis::HatY, 1);
    pushButton(input::kPadA);
    const auto expectChoices = [&] {
        EXPECT_NE(track, "Palm Bay");
        EXPECT_EQ(race().scene->level->track.name, track);
        EXPECT_EQ(race().config.difficulty, modes::Difficulty::Hard);
        EXPECT_EQ(race().config.grid.size(), modes::kUsualRivals);
        EXPECT_EQ(race().config.grid.back().car, content::allCars()[1].id);
    };
    expectChoices();
    launch();
    press({Key::Enter, Key::Enter, Key::Enter, Key::Enter});
    expectChoices();
}

TEST_F(Menus, LapsCanBeChanged) {
    pickFromTitle("Time trial");
    press({Key::Right, Key::Right, Key::Right});
    expectFits();
    press({Key::Enter, Key::Enter});
    EXPECT_EQ(race().config.mode, modes::Mode::TimeTrial);
    EXPECT_EQ(race().config.laps, race().scene->level->track.laps + 2);
}

TEST_F(Menus, ABrokenLevelShowsItsErrorAndOpensOnceMended) {
    home_.write("hairpin/levels/Dash.toml", "\nbends = [{ hold = }]\n");
    pickFromTitle("Arcade");
    pick("Dash");
    EXPECT_EQ(selected().value, "Error");
    EXPECT_TRUE(selected().help.starts_with("Dash.toml:2:")) << selected().help;
    expectFits();

    home_.write("hairpin/levels/Dash.toml", kShortStage);
    press({Key::Escape, Key::Enter});
    pick("Dash");
    press({Key::Enter});
    EXPECT_EQ(race().config.mode, modes::Mode::Arcade);
    EXPECT_EQ(race().scene->level->track.name, "Dash");
}

TEST_F(Menus, EachPlayerOfASplitScreenChoosesACar) {
    pickFromTitle("Split screen");
    press({Key::Left});
    expectFits();
    press({Key::Enter, Key::Enter, Key::Enter, Key::Down, Key::Enter, Key::Enter, Key::Up, Key::Enter});
    std::vector<std::string> cars;
    for (const modes::Entrant& entrant : race().config.grid) {
        if (entrant.player) cars.push_back(entrant.car);
    }
    const std::vector<content::CarSpec>& all = content::allCars();
    EXPECT_EQ(cars, (std::vector{all[0].id, all[1].id, all[0].id, all.back().id}));
}

TEST_F(Menus, AFriendsReplayCanBeRacedAndADamagedOneIsRefused) {
    road::Diagnostics diagnostics;
    const auto level = content::loadLevel(home_.write("dash.toml", kShortStage), diagnostics);
    const std::string bytes = encodeReplay(testing::recordedLap(*level, ai::DriverKind::Ai));
    const std::filesystem::path file = home_.write("hairpin/replays/friend.replay", bytes);
    home_.write("hairpin/replays/cut.replay", bytes.substr(0, bytes.size() / 2));

    pickFromTitle("Replays");
    pick("cut");
    EXPECT_EQ(selected().label, "cut");
    const Screen* list = &app_->top();
    pick("friend");
    EXPECT_NE(&app_->top(), list);
    press({Key::Escape, Key::Right});
    expectFits();
    press({Key::Enter, Key::Enter});
    EXPECT_EQ(race().ghostFile, file);
    EXPECT_EQ(race().scene->road().hash, level->road.hash);
}

TEST_F(Menus, EscapeOnTheTitleOnlyOffersToQuit) {
    press({Key::Escape});
    EXPECT_EQ(selected().label, "Quit");
    press({Key::Enter});
    EXPECT_FALSE(app_->running());
}

}  // namespace
}  // namespace hairpin::screens
