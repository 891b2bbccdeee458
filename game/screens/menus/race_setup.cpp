#include "game/screens/menus/race_setup.hpp"

#include <fmt/format.h>

#include "game/screens/menus/car_screen.hpp"
#include "game/screens/race_request.hpp"
#include "game/ui/label.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

constexpr int kFewestSeats = 2;

/// Asks the next player who has no car yet, or with none left starts the race.
void fillSeats(App& app, modes::Mode mode, const TrackChoice& track, std::size_t seats,
               const std::vector<modes::Entrant>& seated) {
    if (seated.size() == seats) {
        const content::Level& level = *track.scene->level;
        return startRace(app, {.scene = track.scene,
                               .config = configFor(app, mode, track, seated),
                               .importOptions = {.reverse = level.reversed, .mirror = level.mirrored},
                               .ghostChoice = track.ghost});
    }
    const std::string name = seats == 1 ? app.profile.settings.name : fmt::format("Player {}", seated.size() + 1);
    const auto onChosen = [=, &app](const content::CarSpec& car) {
        std::vector<modes::Entrant> players = seated;
        players.push_back(seats > 1 ? modes::seatEntrant(static_cast<int>(seated.size()), car.id)
                                    : modes::playerEntrant(name, car.id));
        fillSeats(app, mode, track, seats, players);
    };
    chooseCar(app, track.background, name, onChosen, !seated.empty());
}

class SplitScreenPage : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    std::vector<ui::MenuRow> rows() override {
        return {{.label = "Players",
                 .value = std::to_string(seats_),
                 .help = "Share the keyboard or use gamepads. Keys can be changed in Options.",
                 .onAccept = [this] { setUpRace(app_, background_, modes::Mode::Race, seats_); },
                 .onAdjust =
                     [this](int direction) {
                         seats_ = kFewestSeats + ui::cycled(seats_ - kFewestSeats, direction,
                                                            modes::kMaxLocalPlayers - kFewestSeats + 1);
                     }}};
    }

    void drawSeat(ui::Canvas& canvas, gfx::Rect card, int seat) const {
        const gfx::Color color = gfx::rgb(modes::kSeatPaints[seat]);
        ui::drawPanel(canvas, card, color);
        const float left = card.left + 16;
        canvas.text(ui::Label("Player {}", seat + 1), {left, card.top + 46},
                    {.size = 34, .color = color, .outlined = false});
        const gfx::TextStyle caption{.size = 17, .color = ui::kMuted, .face = gfx::Face::Body, .outlined = false};
        canvas.text(ui::Label("Gamepad {}, or:", seat + 1), {left, card.top + 76}, caption);
        const float pitch = (card.height - 104) / input::kDrivingActionCount;
        for (int index = 0; index < input::kDrivingActionCount; ++index) {
            const auto action = static_cast<input::Action>(index);
            const float middle = card.top + 96 + pitch * (static_cast<float>(index) + 0.5F);
            const std::string keys = app_.profile.settings.bindings.describe(action, seat, seats_);
            const bool roomBeside = card.width > 340;
            canvas.text(actionLabel(action), {left, middle + (roomBeside ? 7.0F : -9.0F)},
                        {.size = roomBeside ? 22.0F : 17.0F, .face = gfx::Face::Body, .outlined = false});
            ui::drawKeyCap(canvas, roomBeside ? gfx::Point{left + 150, middle} : gfx::Point{left, middle + 11}, keys);
        }
    }

    void drawPage(ui::Canvas& canvas) override {
        constexpr float kGap = 14;
        drawList(canvas, "SPLIT SCREEN", 380);
        const gfx::Rect body = ui::pageBody(canvas);
        const float top = body.top + menu_.rowHeight + kGap;
        const float pitch = (body.width + kGap) / static_cast<float>(seats_);
        for (int seat = 0; seat < seats_; ++seat) {
            drawSeat(canvas, {body.left + pitch * static_cast<float>(seat), top, pitch - kGap, body.bottom() - top},
                     seat);
        }
    }

    int seats_ = kFewestSeats;
};

}  // namespace

modes::RaceConfig configFor(const App& app, modes::Mode mode, const TrackChoice& track,
                            std::vector<modes::Entrant> players) {
    const save::Settings& settings = app.profile.settings;
    // No two races from the menus are alike, since a player never takes quite the same time to get there.
    const auto seed = static_cast<std::uint64_t>(app.clock() * 1e6);
    modes::RaceConfig config =
        usualConfig(mode, track.scene->level->track, std::move(players), settings.difficulty, settings.rivals, seed);
    config.laps = track.laps;
    config.catchUp = settings.catchUp && config.traits().rivals;
    return config;
}

void setUpRace(App& app, Background background, modes::Mode mode, int players) {
    chooseTrack(app, std::move(background), mode,
                [&app, mode, players](const TrackChoice& track) { fillSeats(app, mode, track, players, {}); });
}

void openSplitScreen(App& app, Background background) {
    app.push(std::make_unique<SplitScreenPage>(app, std::move(background)));
}

}  // namespace hairpin::screens
