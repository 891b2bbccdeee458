#include "game/screens/race_screen.hpp"

#include "game/screens/race_request.hpp"

namespace hairpin::screens {
namespace {

using draw::Align;
using input::Key;

constexpr double kSecondsBeforeResults = 2;

}  // namespace

RaceScreen::RaceScreen(App& app, std::shared_ptr<const render::Scene> scene, modes::RaceConfig config,
                       std::unique_ptr<Telemetry> telemetry, const road::ImportOptions& importOptions)
    : app_(app),
      scene_(std::move(scene)),
      config_(std::move(config)),
      telemetry_(std::move(telemetry)),
      watcher_(scene_, importOptions) {
    restart();
}

void RaceScreen::restart() {
    picture_.reset();
    contest_.emplace(scene_->level, config_);
    picture_.emplace(app_, scene_, *contest_);
    sound_.emplace(app_.sound, config_, scene_->theme->weather);
    paused_ = false;
    secondsSinceFinish_ = 0;
}

void RaceScreen::handle(const input::Event& event) {
    controls_.handle(event);
    if (event.kind == input::EventKind::FocusLost) paused_ = true;
    if (event.pressed(Key::Escape) || event.pressed(Key::P)) paused_ = !paused_;
    if (event.pressed(Key::R)) restart();
    if (event.pressed(Key::M)) app_.nextStation();
    if (event.pressed(Key::Q) && (paused_ || contest_->playersFinished())) app_.pop();
}

void RaceScreen::applyReload(const LevelWatcher::Reload& reload) {
    reportReload(app_.notices, reload);
    if (!reload.scene) return;
    scene_ = reload.scene;
    contest_->changeLevel(scene_->level);
    picture_->changeScene(scene_);
    sound_.emplace(app_.sound, config_, scene_->theme->weather);
}

void RaceScreen::update(double seconds) {
    if (const auto reload = watcher_.poll(seconds)) applyReload(*reload);
    if (!paused_) {
        for (int due = clock_.advance(seconds); due > 0; --due) {
            const sim::Input input = controls_.take(0);
            contest_->tick({&input, 1});
            picture_->noteEvents();
            sound_->noteEvents(contest_->race(), contest_->players());
        }
        picture_->update(seconds, clock_.blend());
        sound_->update(contest_->race(), contest_->road(), contest_->players());
        if (contest_->playersFinished()) secondsSinceFinish_ += seconds;
    }
    if (telemetry_)
        telemetry_->write(*contest_, paused_ ? "paused" : contest_->playersFinished() ? "finished" : "racing");
}

void RaceScreen::draw(draw::DrawList& list) {
    const bool showResults = secondsSinceFinish_ > kSecondsBeforeResults;
    picture_->showHud = !showResults;
    picture_->draw(list);
    ui::Canvas canvas(list, app_.text, list.bounds());
    if (paused_) {
        drawPause(canvas);
    } else if (showResults) {
        drawResults(canvas);
    }
}

void RaceScreen::drawPause(ui::Canvas& canvas) const {
    const draw::Point middle{canvas.width() / 2, canvas.height() / 2};
    canvas.rect({0, 0, canvas.width(), canvas.height()}, ui::kPanel);
    canvas.text("PAUSED", middle, {.size = 80, .color = ui::kAccent, .align = Align::Centre});
    canvas.text("Esc  resume      R  restart      F11  fullscreen      Q  quit", middle + draw::Point{0, 60},
                {.size = 26, .align = Align::Centre, .face = draw::Face::Body});
}

void RaceScreen::drawResults(ui::Canvas& canvas) const {
    const sim::Car& car = contest_->race().carSlots[contest_->players().front()];
    const float middle = canvas.width() / 2;
    canvas.slab({middle - 300, 110, 600, 300}, ui::kPanel);
    canvas.text(ui::clockLabel(car.finishTime()), {middle, 220},
                {.size = 80, .color = ui::kAccent, .align = Align::Centre});
    canvas.text(ui::Label("BEST LAP  {}", ui::clockLabel(car.bestLapTime()).view()), {middle, 290},
                {.size = 36, .align = Align::Centre});
    canvas.text("R  race again      Q  quit", {middle, 370},
                {.size = 26, .align = Align::Centre, .face = draw::Face::Body});
}

void startRace(App& app, RaceRequest request) {
    auto telemetry = request.telemetryFile.empty() ? nullptr : std::make_unique<Telemetry>(request.telemetryFile);
    app.push(
        std::make_unique<RaceScreen>(app, request.scene, request.config, std::move(telemetry), request.importOptions));
}

}  // namespace hairpin::screens
