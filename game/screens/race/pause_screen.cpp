#include "game/screens/race/pause_screen.hpp"

#include "game/screens/menu_screen.hpp"
#include "game/screens/options/options_screen.hpp"

namespace hairpin::screens {
namespace {

/// Longer than the menu's animations and its key repeat's delay.
constexpr double kSettleSeconds = 0.8;

class PauseScreen : public MenuScreen {
public:
    PauseScreen(App& app, RaceScreen& race)
        : MenuScreen(app, [&race](gfx::DrawList& list) { race.drawRace(list, false); }), race_(race) {}

    void handle(const input::Event& event) override {
        touchedAt_ = age();
        const std::optional<input::Action> action = race_.overhear(event);
        if (action == input::Action::Pause) return app_.pop();
        if (action == input::Action::Restart && !race_.request().oneAttempt) return restart();
        MenuScreen::handle(event);
    }

    void update(double seconds) override {
        race_.idle(seconds);
        MenuScreen::update(seconds);
    }

    void resumed() override {
        touchedAt_ = age();
        race_.overhear({input::EventKind::FocusLost});
        MenuScreen::resumed();
    }

    bool still() const override { return age() - touchedAt_ > kSettleSeconds; }

private:
    ui::MenuOutcome press(input::MenuKey key) override {
        touchedAt_ = age();
        return MenuScreen::press(key);
    }

    void restart() {
        race_.restart();
        app_.pop();
    }

    std::vector<ui::MenuRow> rows() override {
        const bool inSeries = race_.request().oneAttempt;
        const auto leave = [this] {
            app_.pop();
            app_.pop();
        };
        return {{.label = "Resume", .onAccept = [this] { app_.pop(); }},
                {.label = "Restart",
                 .help = inSeries ? "Not in a cup." : "",
                 .onAccept = [this] { restart(); },
                 .enabled = !inSeries},
                {.label = "Options", .onAccept = [this] { openOptions(app_, background_); }},
                {.label = "Leave the race", .onAccept = leave}};
    }

    void drawPage(ui::Canvas& canvas) override { drawList(canvas, "PAUSED", 420); }

    RaceScreen& race_;
    double touchedAt_ = 0;
};

}  // namespace

void openPauseMenu(App& app, RaceScreen& race) {
    app.push(std::make_unique<PauseScreen>(app, race));
}

}  // namespace hairpin::screens
