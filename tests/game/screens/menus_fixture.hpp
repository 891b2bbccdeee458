#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

#include "game/screens/menu_screen.hpp"
#include "game/screens/menus/title_screen.hpp"
#include "game/screens/race/race_screen.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::screens {

using input::EventKind;
using input::Key;

inline constexpr std::string_view kShortStage = "name = \"Dash\"\nclosed = false\nbends = [{ hold = 300 }]\n";

/// The game from its title, without a window, in user folders of its own.
class Menus : public ::testing::Test {
protected:
    Menus() {
        setenv("XDG_DATA_HOME", home_.path().c_str(), 1);
        home_.write("config/settings.toml", "format = 1\nseen_controls = true\n");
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

    /// Without waiting for what it loads.
    void tap(Key key) {
        app_->handle({EventKind::KeyDown, key});
        app_->handle({EventKind::KeyUp, key});
    }

    void press(std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            tap(key);
            settle();
        }
    }

    /// At shares of the width and the height of the page's menu.
    void click(float across, float down, input::MouseButton button = input::MouseButton::Left) {
        gfx::DrawList list;
        list.reset(1000, 600);
        app_->draw(list);
        const gfx::Rect area = page().menu().drawnArea();
        app_->handle({.kind = EventKind::MouseDown,
                      .mouseButton = button,
                      .x = area.left + across * area.width,
                      .y = area.top + down * area.height});
        settle();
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
        constexpr std::size_t kLongestList = 60;
        for (std::size_t step = 0; step < kLongestList && selected().label != label; ++step) {
            tap(Key::Up);
        }
        ASSERT_EQ(selected().label, label);
        settle();
        press({Key::Enter});
    }

    void pickFromTitle(std::string_view label) {
        press({Key::Enter});
        for (const char* group : {"More races", "With friends"}) {
            if (offers(label)) break;
            pick(group);
            if (!offers(label)) press({Key::Escape});
        }
        pick(label);
    }

    bool offers(std::string_view label) const {
        return std::ranges::count(page().menu().rows(), label, &ui::MenuRow::label) > 0;
    }

    /// With the throttle down, until a page opens over the race.
    void driveToResults() {
        app_->handle({EventKind::KeyDown, Key::Up});
        for (int frame = 0; frame < 1000 && dynamic_cast<const RaceScreen*>(&app_->top()) != nullptr; ++frame)
            app_->update(0.1);
        app_->handle({EventKind::KeyUp, Key::Up});
        settle();
    }

    const MenuScreen& page() const { return dynamic_cast<const MenuScreen&>(app_->top()); }
    const ui::MenuRow& selected() const { return page().menu().rows().at(page().menu().selected()); }
    const RaceRequest& race() const { return dynamic_cast<const RaceScreen&>(app_->top()).request(); }

    /// Every word of the page is inside the window, whatever its shape.
    void expectFits() {
        for (const gfx::Point size : {gfx::Point{800, 600}, gfx::Point{2560, 1080}, gfx::Point{3840, 2160}}) {
            gfx::DrawList list;
            list.reset(size.x, size.y);
            app_->draw(list);
            ASSERT_TRUE(list.batches().back().texture);
            for (const gfx::Vertex& vertex : list.vertices().subspan(list.indices()[list.batches().back().first])) {
                ASSERT_NEAR(vertex.position.x, size.x / 2, size.x / 2);
                ASSERT_NEAR(vertex.position.y, size.y / 2, size.y / 2);
            }
        }
    }

    testing::ScratchFolder home_;
    std::optional<App> app_;
};

}  // namespace hairpin::screens
