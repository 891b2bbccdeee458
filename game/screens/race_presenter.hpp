#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "game/audio/race_sound.hpp"
#include "game/modes/contest.hpp"
#include "game/screens/app.hpp"
#include "game/sim/tick_clock.hpp"
#include "game/ui/hud.hpp"
#include "game/world/race_animator.hpp"
#include "game/world/world_painter.hpp"

namespace hairpin::screens {

enum class Showing : std::uint8_t {
    Played,    ///< with its HUD and its sound
    Silent,    ///< the same picture, for `shot` and `bench`
    Backdrop,  ///< behind the menus: no HUD, no sound, and nothing that shakes or flashes
};

/// How one part of the screen looks at its car.
struct RaceView {
    content::CameraKind camera = content::CameraKind::Chase;
    bool lookingBack = false;
    std::optional<double> post;  ///< where a camera stands beside the road, to take the place of the others

    friend bool operator==(RaceView, RaceView) = default;
};
using RaceViews = std::array<RaceView, modes::kMaxLocalPlayers>;

/// Turns the states of a contest into picture and sound. Everything that shows a race does so through this, whether
/// the states come from players here, a recording, a server or computer drivers.
class RacePresenter {
public:
    /// The contest must outlive it. It follows the contest's players, or with none its last car.
    /// Any thread may make one that is not Played.
    RacePresenter(App& app, std::shared_ptr<const world::Scene> scene, const modes::Contest& contest,
                  Showing showing = Showing::Played);

    /// Splits the screen between one to four cars.
    void follow(const std::vector<int>& cars);
    /// Call when the contest has changed to the scene's course.
    void changeScene(std::shared_ptr<const world::Scene> scene);

    /// Lets some time pass: `tick()` advances the contest by one tick, or returns false if there are no more.
    template <typename Source>
    void play(double seconds, Source tick) {
        for (int due = clock_.advance(seconds); due > 0 && tick(); --due) noteTick();
        present(seconds, clock_.blend());
    }
    /// The two halves of play(), for a source that keeps time itself. `blend` is how far the picture is from the tick
    /// before last towards the last.
    void noteTick();
    void present(double seconds, double blend);
    /// Shows the contest as it now is, in silence. The cars get `settling` seconds to take up their lean.
    void freeze(double settling = 0);

    /// Returns how many objects are in view.
    int draw(gfx::DrawList& list);

    const world::Scene& scene() const { return scene_->ofRoute(contest_.route()); }
    /// The race time of the picture.
    double time() const { return contest_.race().time() - (1 - blend_) * sim::kTickSeconds; }
    world::RaceAnimator& animator() { return animator_; }
    ui::Hud& hud(std::size_t view = 0) { return huds_[view]; }

    bool showHud;
    RaceViews views;  ///< in the order of the cars that it follows

private:
    void animate(double seconds, double blend);
    void soundTheClock();
    void drawView(gfx::DrawList& list, std::size_t view, int& objects);

    App& app_;
    std::shared_ptr<const world::Scene> scene_;
    const modes::Contest& contest_;
    bool calm_;
    sim::TickClock clock_;
    double blend_ = 1;
    double timeLeft_ = 0;  ///< on the mode's clock, a tick ago
    world::RaceAnimator animator_;
    std::optional<audio::RaceSound> sound_;
    std::array<world::WorldPainter, modes::kMaxLocalPlayers> painters_;
    std::vector<int> followed_;
    std::vector<ui::Hud> huds_;
};

}  // namespace hairpin::screens
