#include "game/screens/options/options_screen.hpp"

#include <gtest/gtest.h>

#include "tests/support/events.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::screens {
namespace {

using namespace hairpin::testing;
using input::Action;
using input::Axis;
using input::PadControl;
using enum input::Key;

class Options : public ::testing::Test {
protected:
    Options() { openOptions(app, {}); }

    void send(std::initializer_list<input::Event> events) {
        for (const input::Event& event : events) app.handle(event);
        app.update(0.01);
        gfx::DrawList list;
        list.reset(640, 360);
        if (app.running()) app.draw(list);
    }
    void tap(std::initializer_list<input::Key> keys) {
        for (const input::Key key : keys) send({keyDown(key), keyUp(key)});
    }
    /// u, d, l and r on the hat; a, b and x are those buttons.
    void pad(std::string_view moves) {
        for (const char move : moves) {
            const auto button = static_cast<int>(std::string_view("abx").find(move));
            const Axis axis = move == 'u' || move == 'd' ? Axis::HatY : Axis::HatX;
            if (button >= 0) {
                send({buttonDown(button), buttonUp(button)});
            } else {
                send({stickAt(axis, move == 'u' || move == 'l' ? -1 : 1), stickAt(axis, 0)});
            }
        }
    }
    save::Settings saved() {
        app.profile.flush();
        return save::Profile(home.path(), home.path()).settings;
    }

    ScratchFolder home;
    App app{save::Profile(home.path(), home.path())};
    save::Settings& settings = app.profile.settings;
};

TEST_F(Options, SoundChangesAtOnceAndIsSaved) {
    tap({Down, Down, Enter, Left, Left, Up, Left});
    EXPECT_FLOAT_EQ(app.sound.volumes().master, 0.8F);
    EXPECT_EQ(app.sound.tuned(), std::nullopt);
    app.profile.flush();
    const App restarted{save::Profile(home.path(), home.path())};
    EXPECT_FLOAT_EQ(restarted.sound.volumes().master, 0.8F);
    EXPECT_EQ(restarted.sound.tuned(), std::nullopt);
}

TEST_F(Options, EveryStationIsSavedAndComesBack) {
    tap({Down, Down, Enter, Up});
    for (const std::string& title : app.sound.stations()) {
        tap({Right});
        app.profile.flush();
        const App restarted{save::Profile(home.path(), home.path())};
        EXPECT_EQ(restarted.sound.nowPlaying(), title);
        EXPECT_FALSE(restarted.sound.followsThemes());
    }
}

TEST_F(Options, APadAloneSetsTheDisplayAndLeaves) {
    settings.frameCap = 100;
    pad("uaadadrdldadadabb");
    save::Settings expected;
    expected.fullscreen = true;
    expected.verticalSync = expected.keepFrameRate = expected.shake = expected.flashes = false;
    expected.frameCap = 120;
    expected.drawDistance -= 100;
    EXPECT_EQ(saved(), expected);
    EXPECT_FALSE(app.running());
}

TEST_F(Options, TheCameraAndItsSwayAreChosen) {
    tap({Enter, Up, Up, Left, Escape, Up, Enter, Up, Enter});
    EXPECT_EQ(saved().camera, content::CameraKind::Bumper);
    EXPECT_FALSE(saved().cameraSway);
}

TEST_F(Options, APadAloneRebindsItself) {
    pad("dadaa");
    send({stickAt(Axis::Y, 0.7F), stickAt(Axis::Y, 1)});
    app.update(1);
    send({stickAt(Axis::Y, 0)});
    pad("ra");
    send({triggerAt(Axis::U, 0.9F)});
    EXPECT_EQ(saved().bindings.pad[Action::Left],
              (std::array{PadControl::halfAxis(Axis::Y, 1), PadControl::trigger(Axis::U)}));
    pad("x");
    EXPECT_EQ(saved().bindings.pad[Action::Left][1], PadControl());
}

TEST_F(Options, RebindingIsCancelledByEscapeOrByWaiting) {
    tap({Down, Enter, Enter, Enter, Escape, J, Enter});
    app.update(6);
    tap({J});
    EXPECT_EQ(settings.bindings, input::Bindings());
    tap({Enter, J});
    EXPECT_EQ(saved().bindings.solo[Action::Left][0], J);
}

TEST_F(Options, PauseCanHaveEscapeBack) {
    tap({Down, Enter, Enter, Up, Up, Up, Enter, Tab});
    EXPECT_EQ(settings.bindings.solo[Action::Pause][0], Tab);
    tap({Enter, Escape});
    EXPECT_EQ(settings.bindings, input::Bindings());
}

TEST_F(Options, ResettingAsksFirst) {
    tap({Down, Enter, Enter, Enter, J, Up, Enter, Down, Up, Enter});
    EXPECT_NE(saved().bindings, input::Bindings());
    tap({Enter});
    EXPECT_EQ(saved().bindings, input::Bindings());
}

TEST_F(Options, ANameIsTypedOrPickedAndCannotBeEmpty) {
    tap({Enter, Up, Enter});
    pad("xxxxxxa");
    EXPECT_EQ(settings.name, "Player");
    send({keyDown(S), {.kind = input::EventKind::Text, .text = U's'}, {.kind = input::EventKind::Text, .text = U'é'}});
    pad("daua");
    EXPECT_EQ(saved().name, "séJ");
}

TEST_F(Options, TheyComeToRestWithTheirBackground) {
    app.update(1);
    EXPECT_TRUE(app.still());
    EXPECT_EQ(app.clock(), 0);
    tap({Down});
    EXPECT_FALSE(app.still());
}

}  // namespace
}  // namespace hairpin::screens
