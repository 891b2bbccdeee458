#include "game/input/rebinding.hpp"
#include "tests/game/screens/menus_fixture.hpp"

namespace hairpin::screens {
namespace {

using input::Action;

class Pads : public Menus {
protected:
    void plugIn() {
        app_->handle({.kind = EventKind::PadConnected, .model = &shapes});
        pushButton(input::kPadGuide);
    }
    const modes::Contest& contest() const { return dynamic_cast<const RaceScreen&>(app_->top()).session().contest(); }

    const input::PadModel shapes{"054c09cc", "Shapes pad", input::PadLabels::Shapes};
};

TEST_F(Pads, HintsNameTheDeviceInUseAndOnlyKeysThatWork) {
    plugIn();
    EXPECT_EQ(app_->acceptLabel(), "Cross");
    EXPECT_EQ(app_->describe(Action::Throttle), "R2 / Cross");
    press({Key::F1});
    EXPECT_EQ(app_->describe(Action::Throttle), "Up / W");
    app_->fitToKeyboard({Key::Unknown, Key::Unknown, Key::Unknown, Key::Unknown});
    EXPECT_EQ(app_->describe(Action::Throttle), "Up");
}

TEST_F(Pads, APadsOwnLayoutAndTheKeyboardsLastBeyondARestart) {
    plugIn();
    app_->fitToKeyboard({Key::Z, Key::Q, Key::S, Key::D});
    pickFromTitle("Options");
    press({Key::Down, Key::Enter, Key::Down, Key::Enter, Key::Enter});
    app_->handle({.kind = EventKind::PadButtonDown, .model = &shapes, .button = 16});
    const input::Bindings chosen = app_->profile.settings.bindings;
    EXPECT_EQ(chosen.layoutOf(&shapes)[Action::Left][0], input::PadControl::button(16));
    EXPECT_EQ(chosen.pad, input::defaultPadLayout());
    launch();
    EXPECT_EQ(app_->profile.settings.bindings, chosen);
}

TEST_F(Pads, RoughGroundRumblesUntilAPauseAndOnlyAHoldRestarts) {
    press({Key::Enter, Key::Enter, Key::Enter, Key::Enter});
    plugIn();
    app_->handle({.kind = EventKind::PadButtonDown, .button = input::kPadA});
    app_->handle({.kind = EventKind::PadAxis, .value = 1});
    for (int frame = 0; frame < 100 && app_->rumbles.ofPads()[0].heavy < 0.1F; ++frame) app_->update(0.1);
    EXPECT_GE(app_->rumbles.ofPads()[0].heavy, 0.1F);
    pushButton(input::kPadBack);
    EXPECT_TRUE(contest().race().started());
    pushButton(input::kPadStart);
    EXPECT_EQ(app_->rumbles.ofPads()[0], input::Rumble());
    app_->handle({.kind = EventKind::PadButtonDown, .button = input::kPadBack});
    app_->update(0.7);
    EXPECT_FALSE(contest().race().started());
}

}  // namespace
}  // namespace hairpin::screens
