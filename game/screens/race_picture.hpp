#pragma once

#include "game/modes/contest.hpp"
#include "game/screens/app.hpp"
#include "game/ui/hud.hpp"
#include "game/world/race_animator.hpp"

namespace hairpin::screens {

/// A contest as it is seen: the world and a HUD for each car that is followed. Everything that shows a race draws
/// through this, `shot` and `bench` included.
class RacePicture {
public:
    /// The contest must outlive it. It follows the contest's players, or with none its first car.
    RacePicture(App& app, std::shared_ptr<const world::Scene> scene, const modes::Contest& contest);

    /// Splits the screen between one to four cars.
    void follow(const std::vector<int>& cars);
    /// Call when the contest has changed to the scene's level.
    void changeScene(std::shared_ptr<const world::Scene> scene);
    /// Call after each tick.
    void noteEvents();
    /// `blend` is how far the picture is from the tick before last towards the last.
    void update(double seconds, double blend);
    /// Returns how many objects are in view.
    int draw(gfx::DrawList& list);

    const world::Scene& scene() const { return scene_->of(contest_.level()); }
    /// Where the first of the followed cars is.
    road::Weather weather() const {
        return scene().themes.at(contest_.race().carSlots[followed_.front()].distance).weather;
    }
    world::RaceAnimator& animator() { return animator_; }
    ui::Hud& hud(std::size_t view = 0) { return huds_[view]; }

    bool showHud = true;

private:
    void drawView(gfx::DrawList& list, std::size_t view, int& objects);

    App& app_;
    std::shared_ptr<const world::Scene> scene_;
    const modes::Contest& contest_;
    world::RaceAnimator animator_;
    std::array<world::WorldPainter, modes::kMaxLocalPlayers> painters_;
    std::vector<int> followed_;
    std::vector<ui::Hud> huds_;
};

}  // namespace hairpin::screens
