#include "game/screens/menus/main_menu.hpp"

#include "game/screens/menus/preview.hpp"
#include "game/screens/menus/race_setup.hpp"
#include "game/screens/menus/replays_screen.hpp"
#include "game/screens/network/setup_pages.hpp"
#include "game/screens/options/options_screen.hpp"
#include "game/screens/series/cups_screen.hpp"
#include "game/screens/series/tours_screen.hpp"
#include "game/ui/logo.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

struct MainEntry {
    std::string_view label;
    std::string_view help;
    void (*open)(App&, Background);
};

void quitGame(App& app, Background /*unused*/) {  // NOLINT(performance-unnecessary-value-param): the table's signature
    while (app.running()) app.pop();
}

constexpr std::array kMainEntries{

    MainEntry{"Cups", "Race the same rivals from track to track, for points and a trophy.", openCups},
    MainEntry{"Grand tour", "One long drive against the clock, by the roads that you choose.", openTours},

    MainEntry{"Split screen", "Two to four players, on one keyboard or with gamepads.", openSplitScreen},
    MainEntry{"Host", "Open a race that up to seven friends can join over a network.", openHost},
    MainEntry{"Join", "Race on a friend's server, by its address.", openJoin},
    MainEntry{"Replays", "Watch a race again, or take on a friend's ghost.", openReplays},
    MainEntry{"Options", "Controls, sound, display and driving assists.", openOptions},
    MainEntry{"Quit", "Back to the desktop.", quitGame},
};

/// Cups and the tour come between the first mode and the rest.
constexpr int kEntriesAmongModes = 2;
/// Options and Quit.
constexpr int kEntriesAfterExtras = 2;

class MainMenu : public MenuScreen {
public:
    MainMenu(App& app, Background background, std::vector<ExtraEntry> extras, bool atQuit)
        : MenuScreen(app, std::move(background)), extras_(std::move(extras)) {
        refresh();
        if (atQuit) menu_.select(count() - 1);
    }

private:
    std::size_t count() const { return modes::modeNames().size() + kMainEntries.size() + extras_.size(); }

    std::vector<ui::MenuRow> rows() final {
        std::vector<ui::MenuRow> all;
        all.reserve(count());
        for (const MainEntry& entry : kMainEntries) {
            all.push_back({.label = std::string(entry.label),
                           .help = std::string(entry.help),
                           .onAccept = [this, &entry] { entry.open(app_, background_); }});
        }
        for (int index = 0; index < std::ssize(modes::modeNames()); ++index) {
            const auto mode = static_cast<modes::Mode>(index);
            all.insert(all.begin() + index + (index > 0 ? kEntriesAmongModes : 0),
                       {.label = titled(traitsOf(mode).name),
                        .help = std::string(traitsOf(mode).help),
                        .onAccept = [this, mode] { setUpRace(app_, background_, mode); }});
        }
        for (const ExtraEntry& extra : extras_) {
            all.insert(all.end() - kEntriesAfterExtras,
                       {.label = extra.label, .help = extra.help, .onAccept = [this, &extra] { extra.open(app_); }});
        }
        return all;
    }

    void drawPage(ui::Canvas& canvas) override {
        constexpr float kMenuTop = 160;
        constexpr float kMenuWidth = 340;
        const gfx::Rect body = ui::pageBody(canvas);
        ui::shadeLeft(canvas, body.left + 1.7F * kMenuWidth);
        ui::drawLogo(canvas, {body.left + 205, 82}, 450, app_.clock());
        const float height = body.bottom() - kMenuTop;
        menu_.rowHeight = std::clamp(height / static_cast<float>(count()), 38.0F, 62.0F);
        menu_.draw(canvas, {body.left, kMenuTop, kMenuWidth, height});
        drawFooter(canvas);
    }

    std::vector<ExtraEntry> extras_;
};

}  // namespace

void openMainMenu(App& app, Background background, std::vector<ExtraEntry> extras, bool atQuit) {
    app.push(std::make_unique<MainMenu>(app, std::move(background), std::move(extras), atQuit));
}

}  // namespace hairpin::screens
