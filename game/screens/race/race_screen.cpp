#include "game/screens/race/race_screen.hpp"

#include "game/career/wardrobe.hpp"
#include "game/input/menu_reader.hpp"
#include "game/replay/author_lap.hpp"
#include "game/replay/replay_file.hpp"
#include "game/screens/ghost_car.hpp"
#include "game/screens/race/pause_screen.hpp"
#include "game/screens/race/race_overlays.hpp"
#include "game/screens/race/results_screen.hpp"
#include "game/ui/medal.hpp"

namespace hairpin::screens {
namespace {

using input::Action;

constexpr double kSecondsBeforeResults = 2;
constexpr double kControlsShownUntil = 3;

int seatsIn(const modes::RaceConfig& config) {
    return static_cast<int>(
        std::count_if(config.grid.begin(), config.grid.end(), [](const auto& each) { return each.player; }));
}

/// Says why, if the file has no lap to race on this road.
std::optional<replay::Ghost> loadFriendsGhost(App& app, const RaceRequest& request) {
    if (request.ghostFile.empty()) return std::nullopt;
    road::Diagnostics diagnostics(request.ghostFile.filename().string());
    const std::optional<replay::Replay> replay = replay::readReplay(request.ghostFile, diagnostics);
    std::optional<replay::Ghost> ghost = replay ? replay::Ghost::ofBestLap(*replay) : std::nullopt;
    if (ghost && ghost->roadHash() == request.scene->road().hash) return ghost;
    if (replay) diagnostics.error({}, ghost ? "it was driven on a different road" : replay::whyNoGhost(*replay));
    app.warn("No ghost to race: " + describe(diagnostics.all().front()));
    return std::nullopt;
}

std::optional<replay::Ghost> authorsGhost(const RaceRequest& request) {
    if (!request.config.traits().ghost || request.scene->course->isTour) return std::nullopt;
    return replay::verifyAuthorLap(request.scene->level).ghost;
}

}  // namespace

RaceScreen::RaceScreen(App& app, RaceRequest request)
    : app_(app),
      request_(std::move(request)),
      friendsGhost_(loadFriendsGhost(app, request_)),
      authorsGhost_(authorsGhost(request_)),
      watcher_(request_.scene, request_.importOptions),
      drivers_(app, seatsIn(request_.config)),
      showControls_(!app.profile.settings.seenControls || seatsIn(request_.config) > 1) {
    if (!request_.config.stock())
        app_.warn("A car in this race is your own or modified, so it sets no record and leaves no ghost.");
    app_.profile.noteLevelOpened(*request_.scene->level);
    if (!std::exchange(app_.profile.settings.seenControls, true)) app_.profile.saveSettings();
    restart();
}

RaceScreen::~RaceScreen() {
    reportGo();
    app_.notices.dismiss(kReloadTopic);
}

void RaceScreen::restart() {
    reportGo();
    goReported_ = false;
    if (session_) request_.dealAgain();
    finale_.reset();
    presenter_.reset();
    if (friendsGhost_ && friendsGhost_->roadHash() != request_.scene->road().hash) friendsGhost_.reset();
    session_.emplace(app_.profile, request_.scene->course, request_.config, friendsGhost_);
    if (authorsGhost_) session_->offerAuthorsGhost(*authorsGhost_, request_.ghostChoice);
    presenter_.emplace(app_, request_.scene, session_->contest());
    setUpHuds();
    secondsSinceFinish_ = 0;
    const std::optional<save::LapRecord> record = app_.profile.records(*request_.scene->level).bestLap;
    if (const auto& par = presenter_->hud().par) medalBefore_ = par->medalFor(record ? record->time : 0);
}

void RaceScreen::setUpHuds() {
    const modes::Contest& contest = session_->contest();
    prompts_.emplace(contest.level(), [this](Action action) { return app_.describe(action); });

    for (std::size_t view = 0; view < contest.players().size(); ++view)
        presenter_->hud(view).setBestLap(session_->splitsToBeat());
    if (request_.config.traits().verdict == modes::Verdict::Medal) presenter_->hud().par.emplace(contest.road());
    if (authorsGhost_) presenter_->hud().setAuthorLap(authorsGhost_->splits(), session_->racesAuthor());
}

void RaceScreen::reportGo() {
    if (!request_.onGoEnded || !session_ || std::exchange(goReported_, true)) return;
    request_.onGoEnded(session_->replay(), session_->contest().playersFinished());
}

void RaceScreen::handle(const input::Event& event) {
    const std::optional<Action> action = overhear(event);
    if (action == Action::Restart && !request_.oneAttempt) restart();
    if (finale_ && input::MenuReader().handle(event) == input::MenuKey::Accept) finale_->skip();
    if (session_->contest().playersFinished()) return;
    const bool interrupted =
        event.kind == input::EventKind::FocusLost || event.kind == input::EventKind::PadDisconnected;
    if (action == Action::Pause || interrupted) openPauseMenu(app_, *this);
}

void RaceScreen::resumed() {
    // The key that closed the menu is not meant for the car.
    for (int seat = 0; seat < seatsIn(request_.config); ++seat) drivers_.pressed(seat);
}

void RaceScreen::watchTrack(double seconds) {
    const std::optional<LevelWatcher::Reload> reload = watcher_.poll(seconds);
    if (!reload) return;
    reportReload(app_.notices, *reload);
    if (!reload->scene) return;
    request_.scene = reload->scene;
    authorsGhost_ = authorsGhost(request_);
    session_->changeCourse(request_.scene->course);
    presenter_->changeScene(request_.scene);
    setUpHuds();
}

void RaceScreen::idle(double seconds) {
    watchTrack(seconds);
    if (request_.onFrame) request_.onFrame(session_->contest(), "paused");
}

void RaceScreen::update(double seconds) {
    advance(seconds);
    if (finale_ ? !finale_->over() : secondsSinceFinish_ < kSecondsBeforeResults) return;
    openResults(app_, *this);
}

void RaceScreen::advance(double seconds) {
    watchTrack(seconds);
    const bool rewinding =
        drivers_.holding(Action::Rewind) && session_->canRewind() && session_->contest().race().started();
    if (rewinding && !rewinding_) {
        app_.sound.play(audio::Cue::Rewind);
        // A notice outlasts even the shortest press.
        if (request_.oneAttempt)
            app_.notices.show("assisted", "Rewound: a trophy from this cup will be marked as assisted",
                              ui::Notices::Tone::Warning);
    }
    rewinding_ = rewinding;
    if (rewinding_) {
        runBackwards(seconds);
    } else {
        presenter_->play(seconds * (finale_ ? finale_->pace() : 1), [this] {
            // The tick that ends the race is the one that is photographed.
            if (!finale_ && alone() && session_->contest().playersFinished()) return false;
            session_->tick(drivers_.drive(session_->contest()));
            return true;
        });
    }

    const modes::Contest& contest = session_->contest();
    if (const std::optional<replay::Ghost>& ghost = session_->ghost())
        showGhost(app_, *presenter_, contest, *ghost, session_->racesAuthor() ? ui::kAuthorLook.color : ui::kCool);
    prompts_->update(contest.race().carSlots[contest.players().front()].distance, std::max(0.0, contest.race().time()));
    if (contest.playersFinished()) {
        secondsSinceFinish_ += seconds;
        if (finale_) finale_->update(seconds);
        if (!finale_ && alone()) finale_.emplace(*session_, medalBefore_);
        reportGo();
    }
    if (contest.race().time() > kControlsShownUntil) showControls_ = false;
    if (request_.onFrame)
        request_.onFrame(contest, contest.playersFinished() ? "finished" : rewinding_ ? "rewinding" : "racing");
}

/// A snapshot for each tick that is due makes it twice as fast as life.
void RaceScreen::runBackwards(double seconds) {
    for (int due = rewindClock_.advance(seconds); due > 0; --due) session_->rewind();
    presenter_->freeze();
}

void RaceScreen::drawRace(gfx::DrawList& list, bool withHud) {
    presenter_->showHud = withHud;
    presenter_->views = drivers_.views();
    if (finale_) presenter_->views.front().post = finale_->post();
    presenter_->draw(list);
}

void RaceScreen::draw(gfx::DrawList& list) {
    drawRace(list, !finale_);
    ui::Canvas canvas(list, app_.text, list.bounds());
    if (finale_) return finale_->draw(canvas, app_.profile.settings.flashes);
    prompts_->draw(canvas);
    if (request_.drawOverlay) request_.drawOverlay(canvas, session_->contest());
    if (rewinding_)
        drawRewindOverlay(canvas, session_->rewindShare(), request_.oneAttempt ? "" : "This lap sets no record");
    if (!request_.oneAttempt) drawRestartHold(canvas, app_.restartHold.share());
    if (showControls_) drawControlsCard(canvas, app_, seatsIn(request_.config));
}

void startRace(App& app, RaceRequest request) {
    // On a split screen, the colours tell the players apart.
    if (seatsIn(request.config) == 1) {
        const career::Wardrobe wardrobe(app.profile);
        for (modes::Entrant& entrant : request.config.grid) entrant = wardrobe.dressed(entrant);
    }
    app.push(std::make_unique<RaceScreen>(app, std::move(request)));
}

}  // namespace hairpin::screens
