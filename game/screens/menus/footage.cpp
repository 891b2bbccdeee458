#include "game/screens/menus/footage.hpp"

#include "game/ui/canvas.hpp"

namespace hairpin::screens {
namespace {

constexpr int kFootageCars = 7;
/// The race is joined once the cars are up to speed.
constexpr double kRunUpSeconds = 3;
constexpr double kRunUpShare = 0.2;  ///< of a short road
/// The clock also runs while other screens hide the footage.
constexpr double kLongestFootageStep = 0.1;

modes::RaceConfig footageConfig(std::uint64_t seed) {
    modes::RaceConfig config{
        .difficulty = modes::Difficulty::Hard, .laps = road::kMaxLaps, .seed = seed, .countdownTicks = 0};
    addRivals(config, kFootageCars);
    return config;
}

}  // namespace

Footage::Footage(App& app, std::shared_ptr<const world::Scene> scene, std::uint64_t seed, content::CameraKind camera)
    : scene_(std::move(scene)),
      contest_(scene_->course, footageConfig(seed)),
      presenter_(app, scene_, contest_, Showing::Backdrop) {
    presenter_.views.front().camera = camera;
    while (contest_.race().time() < kRunUpSeconds && star().distance < kRunUpShare * scene_->road().length()) {
        advance(kLongestFootageStep);
    }
    start_ = contest_.snapshot();
}

void Footage::advance(double seconds) {
    presenter_.play(seconds, [this] {
        contest_.tick({});
        return true;
    });
}

void Footage::draw(gfx::DrawList& list, double clock) {
    const double seconds = std::clamp(clock - lastClock_, 0.0, kLongestFootageStep);
    lastClock_ = clock;
    shown_ += seconds;
    if (star().finished) contest_.restore(start_);
    advance(seconds);
    presenter_.draw(list);
}

void drawCurtain(gfx::DrawList& list, float strength) {
    if (strength <= 0) return;
    list.setClip(list.bounds());
    list.rect(list.bounds(), faded(gfx::rgb(0x2a1a72), strength), faded(ui::kInk, strength));
}

}  // namespace hairpin::screens
