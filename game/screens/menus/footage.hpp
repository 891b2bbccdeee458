#pragma once

#include "game/screens/race_presenter.hpp"

namespace hairpin::screens {

/// A race between rivals, with no HUD, to run behind the menus. It is slow to make, and any thread may make it.
class Footage {
public:
    Footage(App& app, std::shared_ptr<const world::Scene> scene, std::uint64_t seed,
            content::CameraKind camera = content::CameraKind::Chase);

    /// Runs the race on to a time by the app's clock, and draws it. At the end of a stage it starts again.
    void draw(gfx::DrawList& list, double clock);

    const std::shared_ptr<const world::Scene>& scene() const { return scene_; }
    /// The car that the camera follows.
    const sim::Car& star() const { return contest_.race().cars().back(); }
    /// For how long it has been on screen.
    double secondsShown() const { return shown_; }

private:
    void advance(double seconds);

    std::shared_ptr<const world::Scene> scene_;
    modes::Contest contest_;
    modes::Contest::Snapshot start_;
    RacePresenter presenter_;
    double lastClock_ = 0;
    double shown_ = 0;
};

/// Covers the picture while one piece of footage gives way to another. `strength` runs from 0 to 1.
void drawCurtain(gfx::DrawList& list, float strength);

}  // namespace hairpin::screens
