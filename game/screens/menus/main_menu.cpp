#include "game/screens/menus/main_menu.hpp"

#include "game/content/folders.hpp"
#include "game/screens/career/career_screen.hpp"
#include "game/screens/career/garage_screen.hpp"
#include "game/screens/menus/preview.hpp"
#include "game/screens/menus/race_setup.hpp"
#include "game/screens/menus/replays_screen.hpp"
#include "game/screens/network/setup_pages.hpp"
#include "game/screens/options/options_screen.hpp"
#include "game/screens/race_request.hpp"
#include "game/screens/roads/random_road_screen.hpp"
#include "game/screens/roads/todays_road_screen.hpp"
#include "game/screens/series/cups_screen.hpp"
#include "game/screens/series/tours_screen.hpp"
#include "game/ui/logo.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

struct MainEntry {
    std::string label;
    std::string help;
    std::function<void(App&, const Background&)> open;
    bool forNewcomers = false;  ///< it goes once the player has raced
};

class MainMenu : public MenuScreen {
public:
    MainMenu(App& app, Background background, std::vector<MainEntry> entries, bool atLast = false)
        : MenuScreen(app, std::move(background)), entries_(std::move(entries)) {
        refresh();
        if (atLast) menu_.select(entries_.size() - 1);
    }

private:
    std::vector<ui::MenuRow> rows() final {
        std::vector<ui::MenuRow> all;
        all.reserve(entries_.size());
        for (const MainEntry& entry : entries_) {
            if (entry.forNewcomers && app_.profile.settings.seenControls) continue;
            all.push_back({.label = entry.label, .help = entry.help, .onAccept = [this, &entry] {
                               entry.open(app_, background_);
                           }});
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
        menu_.rowHeight = std::clamp(height / static_cast<float>(menu_.rows().size()), 34.0F, 62.0F);
        menu_.draw(canvas, {body.left, kMenuTop, kMenuWidth, height});
        drawFooter(canvas);
    }

    std::vector<MainEntry> entries_;
};

MainEntry group(std::string label, std::string help, std::vector<MainEntry> entries) {
    return {std::move(label), std::move(help), [entries = std::move(entries)](App& app, const Background& background) {
                app.push(std::make_unique<MainMenu>(app, background, entries));
            }};
}

void takeLesson(App& app, const Background& /*unused*/) {
    const std::filesystem::path file = content::builtInLevelsFolder() / "first-drive.toml";
    road::Diagnostics diagnostics(file.string());
    const auto scene = world::loadScene(file, diagnostics);
    if (!scene) return app.warn(errorText(diagnostics.firstError().value_or(road::Diagnostic())));
    const save::Settings& settings = app.profile.settings;
    startRace(app, {scene, configFor(app, modes::Mode::TimeTrial, {scene, scene->level->track.laps},
                                     {modes::playerEntrant(settings.name, settings.car)})});
}

std::vector<MainEntry> everyMode() {
    std::vector<MainEntry> all;
    for (int index = 0; index < std::ssize(modes::modeNames()); ++index) {
        const auto mode = static_cast<modes::Mode>(index);
        all.push_back({titled(traitsOf(mode).name), std::string(traitsOf(mode).help),
                       [mode](App& app, const Background& background) { setUpRace(app, background, mode); }});
    }
    return all;
}

}  // namespace

void openMainMenu(App& app, Background background, const std::vector<ExtraEntry>& extras, bool atQuit) {
    EditTrack edit;
    for (const ExtraEntry& extra : extras) edit = extra.edit != nullptr ? extra.edit : edit;
    std::vector<MainEntry> races = everyMode();
    races.push_back({"Random road", "One that nobody has driven, to race or to edit.",
                     [edit](App& owner, const Background& behind) { openRandomRoad(owner, behind, edit); }});
    std::vector<MainEntry> all{
        {"First Drive", "New here? Two laps by the sea teach you every move.", takeLesson, true},
        races.front(),
        {"Career", "Six countries, six rivals, and stars to win.", openCareers},

        {"Today's road", "A new circuit each day, the same for everyone. Keep up your streak.", openTodaysRoad},

        {"Cups", "Race the same rivals from track to track, for points and a trophy.", openCups},
        {"Grand tour", "One long drive against the clock, by the roads that you choose.", openTours},
        group("More races", "Time trials, the arcade and five other kinds of event, and roads made at random.",
              {races.begin() + 1, races.end()}),
        group("With friends", "On a split screen, or over a network.",
              {{"Split screen", "Two to four players, on one keyboard or with gamepads.", openSplitScreen},
               {"Host", "Open a race that up to seven friends can join over a network.", openHost},
               {"Join", "Race on a friend's server, by its address.", openJoin}}),
        {"Garage", "Paints, liveries, and all that there is to win.", openGarage},
        {"Replays", "Watch a race again, or take on a friend's ghost.", openReplays}};
    for (const ExtraEntry& extra : extras)
        all.push_back({extra.label, extra.help, [open = extra.open](App& owner, const Background&) { open(owner); }});
    all.push_back({"Options", "Controls, sound, display and driving assists.", openOptions});
    all.push_back({"Quit", "Back to the desktop.", [](App& owner, const Background&) {
                       while (owner.running()) owner.pop();
                   }});
    app.push(std::make_unique<MainMenu>(app, std::move(background), std::move(all), atQuit));
}

}  // namespace hairpin::screens
