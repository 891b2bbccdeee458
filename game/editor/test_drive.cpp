#include "game/editor/test_drive.hpp"

#include "game/replay/recorder.hpp"
#include "game/save/authorship.hpp"
#include "game/screens/ghost_car.hpp"
#include "game/screens/local_drivers.hpp"
#include "game/screens/race_presenter.hpp"
#include "game/ui/medal.hpp"

namespace hairpin::editor {
namespace {

using input::Action;

/// A stage's last point is its finish, so a drive from there starts this far before it.
constexpr double kRunUpToFinish = 80;
/// A drive from this near the start line begins on the grid, so that its first lap is a whole one.
constexpr double kNearStartLine = 10;

/// Nothing for the grid.
std::optional<double> startFor(const road::Road& road, double distance) {
    const double start = road.closed ? road.wrap(distance) : std::min(distance, road.length() - kRunUpToFinish);
    return start < kNearStartLine ? std::nullopt : std::optional(start);
}

class TestDrive : public screens::Screen {
public:
    TestDrive(screens::App& app, std::shared_ptr<const world::Scene> scene, double distance,
              std::function<void(std::string)> onAuthorLap)
        : app_(app),
          scene_(std::move(scene)),
          start_(startFor(scene_->road(), distance)),
          onAuthorLap_(std::move(onAuthorLap)),
          author_(replay::verifyAuthorLap(scene_->level).ghost),
          drivers_(app, 1) {
        restart();
    }

    void handle(const input::Event& event) override {
        const std::optional<Action> action = drivers_.handle(event);
        if (event.pressed(input::Key::Escape) || action == Action::Pause) return app_.pop();
        if (action == Action::Restart) restart();
    }

    void update(double seconds) override {
        presenter_->play(seconds, [this] {
            tick();
            return true;
        });
        if (std::exchange(newAuthorLap_, false)) announceAuthorLap();
        if (author_) screens::showGhost(app_, *presenter_, *contest_, *author_, ui::kAuthorLook.color);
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
                                       .laps = road.closed ? std::max(scene_->level->track.laps, start_ ? 2 : 1) : 1,
                                       .traffic = scene_->level->track.traffic,
                                       .countdownTicks = 0};
        presenter_.reset();
        contest_.emplace(scene_->course, config);
        if (start_) replay::startOnRoad(*contest_, *start_);
        recorder_.emplace(*contest_);
        presenter_.emplace(app_, scene_, *contest_);
        presenter_->hud().announce("TEST DRIVE");
        if (author_) presenter_->hud().setAuthorLap(author_->splits(), true);
        if (!config.stock())
            app_.notices.show("editor", "This car is not a stock one, so it sets no author's lap.",
                              ui::Notices::Tone::Warning);
    }

    void tick() {
        const std::span<const sim::Input> inputs = drivers_.drive(*contest_);
        const bool wasOver = contest_->playersFinished();
        contest_->tick(inputs);
        if (wasOver) return;
        recorder_->record(*contest_, inputs);
        for (const sim::Event& event : contest_->race().events()) {
            if (event.kind == sim::EventKind::Lap && (!author_ || event.value < author_->lapTime())) offerBestLap();
        }
    }

    void offerBestLap() {
        std::optional<replay::LapClaim> claim = replay::claimBestLap(recorder_->finish(*contest_));
        if (!onAuthorLap_ || !claim || (author_ && claim->seconds >= author_->lapTime())) return;
        claim->start = start_;
        std::string text = save::signLap(app_.profile, std::move(*claim));
        replay::AuthorLap lap = replay::verifyAuthorLap(scene_->level, text);
        if (!lap.ghost) {
            return app_.notices.show("editor", "This lap can't be the author's, as " + lap.whyRetired + '.',
                                     ui::Notices::Tone::Warning);
        }
        author_ = std::move(lap.ghost);
        newAuthorLap_ = true;
        onAuthorLap_(std::move(text));
    }

    /// After the HUD has heard of the lap, so that this is what it is left saying.
    void announceAuthorLap() {
        presenter_->hud().setAuthorLap(author_->splits(), true);
        presenter_->hud().announce("NEW AUTHOR'S LAP", ui::kAuthorLook.color);
        app_.notices.show("editor", std::string(ui::clockLabel(author_->lapTime()).view()) +
                                        " is now the author's time. Save the track to keep it.");
    }

    screens::App& app_;
    std::shared_ptr<const world::Scene> scene_;
    std::optional<double> start_;
    std::function<void(std::string)> onAuthorLap_;
    std::optional<replay::Ghost> author_;
    bool newAuthorLap_ = false;
    screens::LocalDrivers drivers_;
    std::optional<modes::Contest> contest_;
    std::optional<replay::Recorder> recorder_;
    std::optional<screens::RacePresenter> presenter_;
};

}  // namespace

void startTestDrive(screens::App& app, std::shared_ptr<const world::Scene> scene, double distance,
                    std::function<void(std::string)> onAuthorLap) {
    app.push(std::make_unique<TestDrive>(app, std::move(scene), distance, std::move(onAuthorLap)));
}

}  // namespace hairpin::editor
