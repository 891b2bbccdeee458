#include "game/editor/test_drive.hpp"

#include "game/audio/race_sound.hpp"
#include "game/input/controls.hpp"
#include "game/screens/race_picture.hpp"
#include "game/sim/tick_clock.hpp"

namespace hairpin::editor {
namespace {

using input::Action;

/// A stage's last point is its finish, so a drive from there starts this far before it.
constexpr double kRunUpToFinish = 80;

class TestDrive : public screens::Screen {
public:
    TestDrive(screens::App& app, std::shared_ptr<const world::Scene> scene, double distance)
        : app_(app), scene_(std::move(scene)), start_(distance), controls_(app.profile.settings.bindings, 1) {
        restart();
    }

    void handle(const input::Event& event) override {
        const std::optional<Action> action = controls_.pressed(event);
        controls_.handle(event);
        if (event.pressed(input::Key::Escape) || action == Action::Pause) return app_.pop();
        if (action == Action::Restart) restart();
        if (action == Action::Radio) app_.nextStation();
    }

    void update(double seconds) override {
        for (int due = clock_.advance(seconds); due > 0; --due) {
            const sim::Input input = controls_.take(0);
            contest_->tick({&input, 1});
            picture_->noteEvents();
            sound_->noteEvents(contest_->race(), contest_->players());
        }
        picture_->update(seconds, clock_.blend());
        sound_->update(contest_->race(), contest_->road(), contest_->players());
    }

    void draw(gfx::DrawList& list) override {
        picture_->draw(list);
        ui::Canvas canvas(list, app_.text, list.bounds());
        const input::Bindings& keys = app_.profile.settings.bindings;
        const std::string hint = keys.describe(Action::Throttle, 0, 1) + "  drive      " +
                                 keys.describe(Action::Restart, 0, 1) + "  again      Esc  back to the editor";
        const gfx::TextStyle style{.size = 20, .align = gfx::Align::Centre, .face = gfx::Face::Body};
        const float width = canvas.textWidth(hint, style) + 60;
        canvas.slab({(canvas.width() - width) / 2, canvas.height() - 40, width, 32}, ui::kPanel);
        canvas.text(hint, {canvas.width() / 2, canvas.height() - 17}, style);
    }

private:
    void restart() {
        const road::Road& road = scene_->road();
        const save::Settings& settings = app_.profile.settings;
        const modes::RaceConfig config{.mode = modes::Mode::TimeTrial,
                                       .grid = {modes::playerEntrant(settings.name, settings.car)},
                                       .laps = road.closed ? scene_->level->track.laps : 1,
                                       .traffic = scene_->level->track.traffic,
                                       .countdownTicks = 0};
        picture_.reset();
        contest_.emplace(scene_->level, config);
        placeCar(road.closed ? road.wrap(start_) : std::min(start_, road.length() - kRunUpToFinish));
        picture_.emplace(app_, scene_, *contest_);
        picture_->hud().announce("TEST DRIVE");
        sound_.emplace(app_.sound, config, scene_->theme->weather);
    }

    void placeCar(double distance) {
        modes::Contest::Snapshot state = contest_->snapshot();
        sim::Car& car = state.race.cars().front();
        car.distance = distance;
        car.offset = 0;
        const std::vector<double>& gates = scene_->road().checkpoints;
        car.nextCheckpoint = static_cast<int>(std::upper_bound(gates.begin(), gates.end(), distance) - gates.begin());
        // Unlike adopt(), this also keeps a part of a lap from showing as the best one.
        contest_->restore(state);
    }

    screens::App& app_;
    std::shared_ptr<const world::Scene> scene_;
    double start_;
    input::Controls controls_;
    sim::TickClock clock_;
    std::optional<modes::Contest> contest_;
    std::optional<screens::RacePicture> picture_;
    std::optional<audio::RaceSound> sound_;
};

}  // namespace

void startTestDrive(screens::App& app, std::shared_ptr<const world::Scene> scene, double distance) {
    app.push(std::make_unique<TestDrive>(app, std::move(scene), distance));
}

}  // namespace hairpin::editor
