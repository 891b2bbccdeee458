#include "game/editor/test_drive.hpp"

#include "game/screens/local_drivers.hpp"
#include "game/screens/race_presenter.hpp"

namespace hairpin::editor {
namespace {

using input::Action;

/// A stage's last point is its finish, so a drive from there starts this far before it.
constexpr double kRunUpToFinish = 80;

class TestDrive : public screens::Screen {
public:
    TestDrive(screens::App& app, std::shared_ptr<const world::Scene> scene, double distance)
        : app_(app), scene_(std::move(scene)), start_(distance), drivers_(app, 1) {
        restart();
    }

    void handle(const input::Event& event) override {
        const std::optional<Action> action = drivers_.handle(event);
        if (event.pressed(input::Key::Escape) || action == Action::Pause) return app_.pop();
        if (action == Action::Restart) restart();
    }

    void update(double seconds) override {
        presenter_->play(seconds, [this] {
            contest_->tick(drivers_.drive(*contest_));
            return true;
        });
    }

    void draw(gfx::DrawList& list) override {
        presenter_->views = drivers_.views();
        presenter_->draw(list);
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
        presenter_.reset();
        contest_.emplace(scene_->course, config);
        placeCar(road.closed ? road.wrap(start_) : std::min(start_, road.length() - kRunUpToFinish));
        presenter_.emplace(app_, scene_, *contest_);
        presenter_->hud().announce("TEST DRIVE");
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
    screens::LocalDrivers drivers_;
    std::optional<modes::Contest> contest_;
    std::optional<screens::RacePresenter> presenter_;
};

}  // namespace

void startTestDrive(screens::App& app, std::shared_ptr<const world::Scene> scene, double distance) {
    app.push(std::make_unique<TestDrive>(app, std::move(scene), distance));
}

}  // namespace hairpin::editor
