#include "game/screens/network/lobby_screen.hpp"

#include "game/career/progress.hpp"
#include "game/career/rewards.hpp"
#include "game/content/car_catalog.hpp"
#include "game/net/sockets.hpp"
#include "game/screens/menus/footage.hpp"
#include "game/screens/network/lobby_parts.hpp"
#include "game/screens/network/network_race_screen.hpp"
#include "game/ui/label.hpp"
#include "game/ui/minimap.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

using net::ClientState;

/// The server's track, ready to be shown.
struct Venue {
    std::shared_ptr<Footage> footage;  ///< null if there is a problem
    std::string problem;
};

Venue prepareVenue(App& app, const std::shared_ptr<const content::Level>& level,
                   std::shared_ptr<const world::Scene> scene) {
    road::Diagnostics diagnostics;
    if (!scene) scene = world::loadScene(content::Course::of(level), diagnostics);
    if (!scene) return {.problem = "The server's track cannot be shown: " + diagnostics.all().front().message};
    return {std::make_shared<Footage>(app, scene, 0)};
}

class LobbyScreen : public MenuScreen {
public:
    LobbyScreen(App& app, Background background, const net::Address& address, net::ClientOptions player,
                Hosting hosting)
        : MenuScreen(app, std::move(background)),
          address_(address.text()),
          car_(content::carById(player.car).id),
          hosting_(std::move(hosting)),
          client_(std::make_unique<net::Client>(net::connectTo(address), std::move(player))) {}

    void update(double seconds) override {
        if (client_) client_->update(seconds);
        loadVenue();
        sharer_.poll();
        if (client_ && client_->state() == ClientState::Failed) fail(client_->failure());
        refresh();
        if (!openNewRace()) MenuScreen::update(seconds);
    }

    void resumed() override {
        if (client_->state() == ClientState::Failed) fail(client_->failure());
        MenuScreen::resumed();
        openNewRace();
    }

private:
    bool seated() const { return client_ && footage_; }

    /// Hangs up, so that the others don't wait for this player.
    void fail(std::string message) {
        failure_ = std::move(message);
        client_.reset();
        hosting_.server.reset();
        menu_.select(0);
        app_.sound.play(audio::Cue::MenuError);
    }

    /// On another thread, since the server drops a client that falls silent.
    void loadVenue() {
        if (!client_ || footage_ || client_->state() != ClientState::Lobby) return;
        if (!loading_.valid()) {
            loading_ = app_.jobs.start([&app = app_, level = client_->level(), scene = hosting_.scene] {
                return prepareVenue(app, level, scene);
            });
        }
        if (!isReady(loading_)) return;
        const Venue venue = loading_.get();
        if (!venue.footage) return fail(venue.problem);
        footage_ = venue.footage;
        if (client_->lacksTheme()) {
            app_.notices.show("theme", "The track's own theme could not be sent, so guests see a built-in one.",
                              ui::Notices::Tone::Warning);
        }
        map_.emplace(footage_->scene()->road());
        background_ = [this](gfx::DrawList& list) { footage_->draw(list, app_.clock()); };
    }

    bool openNewRace() {
        if (!seated() || client_->raceNumber() == raceShown_) return false;
        raceShown_ = client_->raceNumber();
        openNetworkRace(app_, *client_, footage_->scene(), hosting_.server != nullptr);
        return true;
    }

    void changeCar(int direction) {
        std::vector<std::string> ids;
        const int stars = career::starsWon(app_.profile);
        for (const content::CarSpec& car : content::builtInCars()) {
            if (career::starsForCar(car.id) <= stars) ids.push_back(car.id);
        }
        for (const content::OwnCar& car : content::ownCars()) {
            if (car.spec) ids.push_back(car.id());
        }
        const auto index = static_cast<int>(std::ranges::find(ids, car_) - ids.begin());
        car_ = ids[ui::cycled(index, direction, static_cast<int>(ids.size()))];
        client_->chooseCar(car_);
        app_.profile.settings.car = car_;
        app_.profile.saveSettings();
    }

    /// The server's file decides how a car handles, so that nobody brings one that the host has not let in.
    std::string carHelp(const content::CarSpec& car) const {
        if (content::isBuiltInCar(car.id)) return car.description;
        const std::string& given = client_->lobby().players.at(client_->lobby().you).car;
        if (given == car.id) return "Your own car, tuned as in the host's copy of its file.";
        return fmt::format("The host doesn't have this car's file, so you will drive the {}.", content::carName(given));
    }

    std::vector<ui::MenuRow> rows() override {
        const auto leave = [this] { back(); };
        if (!seated()) return {{.label = client_ ? "Cancel" : "Back", .onAccept = leave}};
        const content::CarSpec& car = content::carById(car_);
        std::vector<ui::MenuRow> all{
            readyRow(*client_, "Ready"),
            {.label = "Car",
             .value = car.name,
             .help = carHelp(car),
             .onAdjust = [this](int direction) { changeCar(direction); }},
            {.label = "Leave", .help = hosting_.server ? "This ends the game for everyone." : "", .onAccept = leave}};
        if (!hosting_.server && client_->levelWasSent()) all.insert(all.end() - 1, keepRow(*client_, sharer_));
        return all;
    }

    void drawWaiting(ui::Canvas& canvas) {
        const std::optional<double> download = client_ ? client_->download() : std::nullopt;
        const std::string message = !client_           ? failure_
                                    : download         ? fmt::format("Receiving the track: {:.0f}%", 100 * *download)
                                    : client_->level() ? "Loading the track…"
                                                       : "Waiting for the server to answer…";
        ui::dimBackdrop(canvas);
        ui::drawHeading(canvas, client_ ? "CONNECTING" : "NOT CONNECTED", address_);
        menu_.draw(canvas, drawMessage(canvas, message, client_ ? ui::kCool : ui::kHot));
        drawFooter(canvas);
    }

    void drawTrack(ui::Canvas& canvas, gfx::Rect card) {
        const net::Lobby& lobby = client_->lobby();
        ui::drawPanel(canvas, card);
        map_->draw(canvas, {card.left + 24, card.top + 24, card.width - 48, card.height - 84});
        canvas.text(ui::Label("{} lap{}  ·  {} on the grid", lobby.laps, lobby.laps == 1 ? "" : "s", lobby.gridSize),
                    {card.centre().x, card.bottom() - 20},
                    {.size = 24, .color = ui::kMuted, .align = gfx::Align::Centre, .outlined = false});
    }

    void drawPage(ui::Canvas& canvas) override {
        constexpr float kMenuWidth = 400;
        constexpr float kNotesHeight = 76;
        if (!seated()) return drawWaiting(canvas);
        const gfx::Rect body = ui::pageBody(canvas);
        const float menuHeight = 20 + menu_.rowHeight * static_cast<float>(menu_.rows().size());
        ui::dimBackdrop(canvas, 0.5F);
        ui::drawHeading(canvas, "LOBBY", client_->level()->track.name);
        menu_.draw(canvas, {body.left, body.top, kMenuWidth, menuHeight});
        drawTrack(canvas, {body.left, body.top + menuHeight, kMenuWidth, body.height - menuHeight});
        const gfx::Rect side{body.left + kMenuWidth + 40, body.top, body.width - kMenuWidth - 40,
                             body.height - kNotesHeight};
        drawRoster(canvas, side, client_->lobby());
        canvas.text(lobbyStatus(client_->lobby()), {side.left, side.bottom() + 32},
                    {.size = 28, .color = ui::kAccent, .maxWidth = side.width});
        canvas.text(hosting_.server ? hosting_.invitation : "Connected to " + address_, {side.left, side.bottom() + 64},
                    {.size = 20, .face = gfx::Face::Body, .maxWidth = side.width});
        drawFooter(canvas, "Select", "Leave");
    }

    std::string address_;
    std::string car_;
    Hosting hosting_;
    std::unique_ptr<net::Client> client_;  ///< null after a failure
    std::string failure_;
    Sharer sharer_{app_};
    std::future<Venue> loading_;
    std::shared_ptr<Footage> footage_;
    std::optional<ui::Minimap> map_;
    int raceShown_ = 0;
};

}  // namespace

net::ClientOptions usualPlayer(const App& app) {
    return {.name = app.profile.settings.name, .car = app.profile.settings.car};
}

void openLobby(App& app, Background background, const net::Address& address, net::ClientOptions player,
               Hosting hosting) {
    app.push(std::make_unique<LobbyScreen>(app, std::move(background), address, std::move(player), std::move(hosting)));
}

}  // namespace hairpin::screens
