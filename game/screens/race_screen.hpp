#pragma once

#include "game/audio/race_sound.hpp"
#include "game/input/controls.hpp"
#include "game/screens/level_watcher.hpp"
#include "game/screens/race_picture.hpp"
#include "game/screens/telemetry.hpp"
#include "game/sim/tick_clock.hpp"

namespace hairpin::screens {

/// A race that is being played.
class RaceScreen : public Screen {
public:
    RaceScreen(App& app, std::shared_ptr<const render::Scene> scene, modes::RaceConfig config,
               std::unique_ptr<Telemetry> telemetry = nullptr, const road::ImportOptions& importOptions = {});

    void handle(const input::Event& event) override;
    void update(double seconds) override;
    void draw(draw::DrawList& list) override;
    bool still() const override { return paused_; }

    const modes::Contest& contest() const { return *contest_; }

private:
    void restart();
    void applyReload(const LevelWatcher::Reload& reload);
    void drawPause(ui::Canvas& canvas) const;
    void drawResults(ui::Canvas& canvas) const;

    App& app_;
    std::shared_ptr<const render::Scene> scene_;
    modes::RaceConfig config_;
    std::unique_ptr<Telemetry> telemetry_;
    LevelWatcher watcher_;
    std::optional<modes::Contest> contest_;
    std::optional<RacePicture> picture_;
    std::optional<audio::RaceSound> sound_;
    input::Bindings bindings_;
    input::Controls controls_{bindings_, 1};
    sim::TickClock clock_;
    bool paused_ = false;
    double secondsSinceFinish_ = 0;
};

}  // namespace hairpin::screens
