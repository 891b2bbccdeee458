#include "game/screens/series/standings_screen.hpp"

#include "game/save/cup_record.hpp"
#include "game/screens/race_request.hpp"
#include "game/screens/series/podium_screen.hpp"
#include "game/ui/label.hpp"
#include "game/ui/minimap.hpp"
#include "game/ui/page.hpp"
#include "game/ui/standings.hpp"
#include "game/ui/trophy.hpp"

namespace hairpin::screens {
namespace {

class StandingsScreen : public MenuScreen {
public:
    StandingsScreen(App& app, Background background, CupEntry entry)
        : MenuScreen(app, std::move(background)),
          entry_(std::move(entry)),
          championship_(entry_.progress, app.profile.settings.name) {
        prepare();
    }

    void update(double seconds) override {
        if (isReady(loading_)) {
            scene_ = loading_.get();
            refresh();
        }
        if (!loading_.valid() && std::exchange(startWhenLoaded_, false) && scene_) return start();
        MenuScreen::update(seconds);
    }

private:
    const content::Cup& cup() const { return *entry_.cup; }
    bool over() const { return championship_.racesRun() == cup().races.size(); }
    const std::shared_ptr<const content::Level>& nextLevel() const { return cup().races[championship_.racesRun()]; }

    void prepare() {
        table_ = championship_.standings();
        shownAt_ = age();
        scene_.reset();
        if (over()) return;
        map_.emplace(nextLevel()->road);
        loading_ = app_.jobs.start([level = nextLevel()] {
            road::Diagnostics ignored;
            return world::loadScene(content::Course::of(level), ignored);
        });
    }

    void start() {
        modes::RaceConfig config = championship_.nextConfig(nextLevel()->track);
        config.catchUp = app_.profile.settings.catchUp;
        startRace(app_, {.scene = scene_,
                         .config = std::move(config),
                         .onContinue = [this](const modes::Contest& contest) { takeResult(contest); },
                         .oneAttempt = true});
    }

    void takeResult(const modes::Contest& contest) {
        championship_.record(contest);
        save::saveCupProgress(app_.profile, entry_.key, cup(), championship_);
        prepare();
    }

    void back() override {
        app_.pop();
        if (over()) openPodium(app_, cup().name, championship_);
    }

    ui::MenuOutcome press(input::MenuKey key) override {
        if (key != input::MenuKey::Point) startWhenLoaded_ = false;
        return MenuScreen::press(key);
    }

    std::vector<ui::MenuRow> rows() override {
        if (over()) return {{.label = "To the podium", .onAccept = [this] { back(); }}};
        const bool broken = !loading_.valid() && !scene_;
        std::vector<ui::MenuRow> all{
            {.label = "Start the race",
             .help = broken ? "This track's theme has errors; `hairpin check` lists them." : "",
             .onAccept = [this] { startWhenLoaded_ = true; },
             .enabled = !broken}};
        if (championship_.racesRun() == 0) return all;
        all.push_back({.label = "Go on later", .help = "The cup is saved.", .onAccept = [this] { back(); }});
        all.push_back({.label = "Start the cup again",
                       .help = "These points are given up once you finish its first race.",
                       .onAccept = [this] {
                           app_.pop();
                           entry_.onStartAgain();
                       }});
        return all;
    }

    void drawNext(ui::Canvas& canvas, gfx::Rect card) {
        const auto line = ui::drawTextCard(canvas, card);
        if (over()) {
            const int place = championship_.playersPlace();
            line("YOU FINISH", 40, 22, ui::kCool);
            line(ui::Label("{}{}", place, ui::ordinalSuffix(place)), 116, 84, ui::kAccent);
            ui::drawTrophy(canvas, {card.centre().x, card.bottom() - 20}, 160,
                           championship_.forTrophy() ? ui::medalForPlace(place) : modes::Medal::None);
            return;
        }
        line(ui::Label("RACE {} OF {}", championship_.racesRun() + 1, cup().races.size()), 36, 20, ui::kCool);
        line(nextLevel()->track.name, 74, 34, gfx::kWhite);
        map_->draw(canvas, {card.left + 30, card.top + 104, card.width - 60, card.height - 130});
    }

    void drawTable(ui::Canvas& canvas, gfx::Rect area) const {
        const double shown = age() - shownAt_;
        const float pitch = area.height / static_cast<float>(table_.size());
        int place = 1;
        for (const modes::Standing& standing : table_) {
            const float slideIn = 260 * (1 - ui::easedOut(3 * shown - 0.08 * place));
            const gfx::Rect row{area.left + slideIn, area.top, area.width, 0.9F * pitch};
            const auto uncounted =
                std::lround(static_cast<float>(standing.lastPoints) * (1 - ui::easedOut(shown - 0.6)));
            ui::drawStandingsRow(canvas, row, standing.entrant, place++, ui::Label("{}", standing.points - uncounted));
            area.top += pitch;
            if (standing.lastPoints == 0) continue;
            canvas.text(ui::Label("+{}", standing.lastPoints),
                        {row.left + 0.85F * row.width, row.top + 0.7F * row.height},
                        {.size = 0.5F * row.height,
                         .color = standing.entrant.player ? ui::kInk : ui::kGood,
                         .align = gfx::Align::Right,
                         .outlined = false});
        }
    }

    void drawPage(ui::Canvas& canvas) override {
        constexpr float kColumn = 340;
        constexpr float kCardHeight = 320;
        const gfx::Rect body = ui::pageBody(canvas);
        ui::dimBackdrop(canvas);
        ui::drawHeading(canvas, over() ? "FINAL STANDINGS" : "STANDINGS",
                        cup().name + (!championship_.forTrophy()          ? ", for no trophy"
                                      : championship_.progress().assisted ? ", assisted"
                                                                          : ""));
        drawNext(canvas, {body.left, body.top, kColumn, kCardHeight});
        menu_.draw(canvas, {body.left, body.top + kCardHeight + 18, kColumn, body.height - kCardHeight - 18});
        const float width = std::min(body.width - kColumn - 40, 760.0F);
        drawTable(canvas, {body.right() - width, body.top, width, body.height});
        drawFooter(canvas, "Select", over() ? "Continue" : "Leave");
    }

    CupEntry entry_;
    modes::Championship championship_;
    std::vector<modes::Standing> table_;
    std::optional<ui::Minimap> map_;
    std::future<std::shared_ptr<const world::Scene>> loading_;
    std::shared_ptr<const world::Scene> scene_;
    double shownAt_ = 0;
    bool startWhenLoaded_ = false;
};

}  // namespace

void openStandings(App& app, Background background, CupEntry entry) {
    app.push(std::make_unique<StandingsScreen>(app, std::move(background), std::move(entry)));
}

}  // namespace hairpin::screens
