#include "game/screens/network/network_race_screen.hpp"

#include "game/screens/local_drivers.hpp"
#include "game/screens/menu_screen.hpp"
#include "game/screens/network/lobby_parts.hpp"
#include "game/screens/race_presenter.hpp"
#include "game/ui/page.hpp"
#include "game/ui/standings.hpp"

namespace hairpin::screens {
namespace {

/// The player may still be hitting keys that were meant for the car.
constexpr double kSecondsDeafToKeys = 0.6;
constexpr int kResultRows = 12;

/// The race never stops, so the question before leaving and the results are pages of this one screen.
class NetworkRaceScreen : public MenuScreen {
public:
    NetworkRaceScreen(App& app, net::Client& client, std::shared_ptr<const world::Scene> scene, bool hosting)
        : MenuScreen(app, [this](gfx::DrawList& list) { drawRace(list); }),
          client_(client),
          raceNumber_(client.raceNumber()),
          car_(client.car()),
          hosting_(hosting),
          contest_(scene->course, client.config()),
          presenter_(app, std::move(scene), contest_),
          drivers_(app, 1) {
        presenter_.follow({car_});
    }

    void handle(const input::Event& event) override {
        const std::optional<input::Action> action = drivers_.handle(event);
        workOverlay(event);
        if (page_ == Page::Driving) {
            if (action == input::Action::Pause || event.pressed(input::Key::Escape)) turnTo(Page::Leaving);
        } else if (page_ == Page::Leaving || age() - turnedAt_ > kSecondsDeafToKeys) {
            MenuScreen::handle(event);
        }
    }

    void update(double seconds) override {
        client_.update(seconds, hooks_);
        sharer_.poll();
        if (client_.raceNumber() != raceNumber_ || (failed() && !client_.hasResults())) return app_.pop();
        if (page_ != Page::Results && client_.hasResults()) {
            contest_.jumpTo({client_.race()});
            turnTo(Page::Results);
        }
        if (page_ == Page::Results) {
            refresh();
        } else {
            presenter_.present(seconds, client_.blend());
            reportLeavers();
        }
        MenuScreen::update(seconds);
    }

private:
    enum class Page : std::uint8_t { Driving, Leaving, Results };

    bool failed() const { return client_.state() == net::ClientState::Failed; }

    void drawRace(gfx::DrawList& list) {
        presenter_.views = drivers_.views();
        presenter_.draw(list);
    }

    void turnTo(Page page) {
        page_ = page;
        turnedAt_ = age();
        presenter_.showHud = page == Page::Driving;
        reader_ = {};
        refresh();
        menu_.select(0);
    }

    void workOverlay(const input::Event& event) {
        if (event.pressed(input::Key::F3)) showFigures_ = !showFigures_;
        if (!showFigures_ || !event.pressed(input::Key::F4)) return;
        const int next = ui::cycled(static_cast<int>(client_.smoothing()), 1, net::kSmoothingNames.size());
        client_.setSmoothing(static_cast<net::Smoothing>(next));
    }

    sim::Input drive(const sim::Race& race) {
        const sim::Input pressed = drivers_.pressed(0);
        app_.feel(race, car_);
        return drivers_.assisted(page_ == Page::Driving ? pressed : sim::Input(), contest_, race, car_);
    }

    void show(const sim::Race& race) {
        contest_.adopt(race);
        presenter_.noteTick();
    }

    void reportLeavers() {
        for (const int car : contest_.players()) {
            if (!client_.abandoned(car) || reported_[car]) continue;
            reported_.set(car);
            const std::string news = contest_.config().grid[car].name + " has left, and a rival takes the wheel.";
            app_.notices.show(news, news);
        }
    }

    void back() override {
        if (page_ == Page::Results) return app_.pop();
        turnTo(Page::Driving);
    }

    std::vector<ui::MenuRow> rows() override {
        const auto goBack = [this] { back(); };
        const ui::MenuRow leave{
            .label = "Leave", .help = hosting_ ? "This ends the game for everyone." : "", .onAccept = [this] {
                app_.pop();
                app_.pop();
            }};
        if (page_ != Page::Results) return {{.label = "Keep racing", .onAccept = goBack}, leave};
        std::vector<ui::MenuRow> all{
            readyRow(client_, "Rematch"),
            {.label = "Lobby", .help = "See who is here, or change your car.", .onAccept = goBack},
            leave};
        if (failed()) all = {{.label = "Leave", .help = client_.failure(), .onAccept = leave.onAccept}};
        if (!hosting_ && client_.levelWasSent()) all.insert(all.end() - 1, keepRow(client_, sharer_));
        return all;
    }

    void drawResults(ui::Canvas& canvas) {
        constexpr float kColumnWidth = 340;
        const gfx::Rect body = ui::pageBody(canvas);
        const gfx::Rect card{body.left, body.top, kColumnWidth, 230};
        const sim::Car& car = contest_.race().carSlots[car_];
        ui::dimBackdrop(canvas, 0.45F * ui::easedOut(3 * (age() - turnedAt_)));
        ui::drawHeading(canvas, "RESULTS", contest_.level().track.name);
        const auto line = ui::drawTextCard(canvas, card);
        line(ui::Label("{}{}", car.position, ui::ordinalSuffix(car.position)), 120, 116, ui::kAccent);
        line(car.finished ? ui::clockLabel(car.finishTime()) : ui::Label("Did not finish"), 168, 32, gfx::kWhite);
        line(failed() ? "Not connected" : lobbyStatus(client_.lobby()), 210, 22, ui::kCool);
        menu_.draw(canvas, {body.left, card.bottom() + 20, kColumnWidth, body.height - card.height - 20});
        const float width = std::min(body.width - kColumnWidth - 40, 680.0F);
        ui::drawStandings(canvas, {body.right() - width, body.top, width, body.height}, contest_, kResultRows,
                          /*ended=*/true);
        drawFooter(canvas);
    }

    void drawPage(ui::Canvas& canvas) override {
        if (page_ == Page::Results) return drawResults(canvas);
        if (page_ == Page::Leaving) {
            ui::dimBackdrop(canvas, 0.35F);
            ui::drawHeading(canvas, "LEAVE THE RACE?");
            menu_.draw(canvas, drawMessage(canvas, "The race goes on while you decide.", ui::kHot));
            return drawFooter(canvas);
        }
        if (contest_.race().carSlots[car_].finished) {
            canvas.text("Waiting for the others to finish", {canvas.width() / 2, canvas.height() - 28},
                        {.size = 28, .align = gfx::Align::Centre});
        }
        if (showFigures_) drawLinkFigures(canvas, client_);
    }

    net::Client& client_;
    int raceNumber_;
    int car_;
    bool hosting_;
    modes::Contest contest_;
    RacePresenter presenter_;
    LocalDrivers drivers_;
    net::TickHooks hooks_{.input = [this](const sim::Race& race, int /*car*/) { return drive(race); },
                          .show = [this](const sim::Race& race) { show(race); }};
    Sharer sharer_{app_};
    Page page_ = Page::Driving;
    double turnedAt_ = 0;
    bool showFigures_ = false;
    std::bitset<sim::kMaxCars> reported_;
};

}  // namespace

void openNetworkRace(App& app, net::Client& client, std::shared_ptr<const world::Scene> scene, bool hosting) {
    app.push(std::make_unique<NetworkRaceScreen>(app, client, std::move(scene), hosting));
}

}  // namespace hairpin::screens
