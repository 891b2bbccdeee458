#pragma once

#include "game/modes/contest.hpp"
#include "game/render/race_animator.hpp"
#include "game/screens/app.hpp"
#include "game/ui/hud.hpp"

namespace hairpin::screens {

/// A contest as it is seen: the world and a HUD for each player. Playing, `shot` and `bench` all draw through this.
class RacePicture {
public:
    /// The contest must outlive it.
    RacePicture(App& app, std::shared_ptr<const render::Scene> scene, const modes::Contest& contest);

    /// Call when the contest has changed to the scene's level.
    void changeScene(std::shared_ptr<const render::Scene> scene);
    /// Call after each tick.
    void noteEvents();
    /// `blend` is how far the picture is from the tick before last towards the last.
    void update(double seconds, double blend);
    /// Returns how many objects are in view.
    int draw(draw::DrawList& list);

    const render::Scene& scene() const { return *scene_; }

    bool showHud = true;

private:
    App& app_;
    std::shared_ptr<const render::Scene> scene_;
    const modes::Contest& contest_;
    render::RaceAnimator animator_;
    render::WorldPainter painter_;
    ui::Hud hud_;
};

}  // namespace hairpin::screens
