#pragma once

#include "game/screens/level_watcher.hpp"
#include "game/screens/local_drivers.hpp"
#include "game/screens/race/finale.hpp"
#include "game/screens/race/prompt_banner.hpp"
#include "game/screens/race/race_session.hpp"
#include "game/screens/race_presenter.hpp"
#include "game/screens/race_request.hpp"
#include "game/sim/tick_clock.hpp"

namespace hairpin::screens {

/// A race that is being played. Its pause menu and its results open on top of it, and work it from there.
class RaceScreen : public Screen {
public:
    RaceScreen(App& app, RaceRequest request);
    ~RaceScreen() override;

    void handle(const input::Event& event) override;
    void update(double seconds) override;
    void draw(gfx::DrawList& list) override;
    void resumed() override;

    /// Lets the race run on, behind the results.
    void advance(double seconds);
    /// Looks out for changes to the track while the race stands still.
    void idle(double seconds);
    void drawRace(gfx::DrawList& list, bool withHud);
    void restart();
    /// Keeps track of the keys while another screen has them, and says what the event begins.
    std::optional<input::Action> overhear(const input::Event& event) { return drivers_.handle(event); }

    const RaceSession& session() const { return *session_; }
    const RaceRequest& request() const { return request_; }
    /// In a time trial, the lap that the track carries, if it verifies.
    const std::optional<replay::Ghost>& authorsLap() const { return authorsGhost_; }

private:
    bool alone() const { return session_->contest().players().size() == 1; }
    void runBackwards(double seconds);

    void watchTrack(double seconds);
    void setUpHuds();
    void reportGo();

    App& app_;
    RaceRequest request_;
    std::optional<replay::Ghost> friendsGhost_;
    std::optional<replay::Ghost> authorsGhost_;

    LevelWatcher watcher_;
    std::optional<RaceSession> session_;
    std::optional<RacePresenter> presenter_;

    std::optional<PromptBanner> prompts_;
    std::optional<Finale> finale_;  ///< for a player who is alone at this machine
    std::optional<modes::Medal> medalBefore_;
    LocalDrivers drivers_;
    sim::TickClock rewindClock_;
    bool showControls_;
    bool rewinding_ = false;
    bool goReported_ = false;
    double secondsSinceFinish_ = 0;
};

}  // namespace hairpin::screens
