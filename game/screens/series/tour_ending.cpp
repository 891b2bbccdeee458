#include "game/screens/series/tour_ending.hpp"

#include "game/ui/celebration.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {

TourEnding::TourEnding(std::shared_ptr<const world::Scene> scene, const modes::Contest& contest, world::Garage& garage)
    : scene_(std::move(scene)), route_(contest.route()) {
    const modes::Entrant& player = contest.config().grid[contest.players().front()];
    car_ = {.model = &garage.bodyOfCar(player.car, player.livery), .look = {.paint = gfx::rgb(player.paint)}};
}

void TourEnding::draw(ui::Canvas& canvas, float middle, double seconds, bool flashes) {
    constexpr double kShortOfGantry = 42;
    constexpr double kStopsAhead = 8.5;
    const world::Scene& scene = scene_->ofRoute(route_);
    const double camera = scene.road().length() - kShortOfGantry;
    // It comes from behind the camera, and slides round to face it.
    const float arrived = ui::easedOut(seconds / 1.8);
    car_.distance = camera + kStopsAhead * arrived;
    car_.offset = 11 * (middle - canvas.width() / 2) / canvas.height();
    car_.pose.yaw = 2.5F * arrived;
    painter_.paint(canvas.list(), canvas.list().bounds(), scene,
                   {.distance = camera + kStopsAhead, .back = kStopsAhead + 1, .height = 1.9},
                   {.vehicles = {&car_, 1}, .seconds = seconds});
    canvas.list().setClip(canvas.list().bounds());
    switch (stage().celebration) {
        case content::Celebration::Confetti: return ui::drawConfetti(canvas, seconds);
        case content::Celebration::Fireworks:
            return ui::drawFireworks(canvas, {0, 0, canvas.width(), canvas.height() / 2}, seconds, flashes);
        case content::Celebration::Lanterns: return ui::drawRisers(canvas, seconds, true);
        case content::Celebration::Balloons: return ui::drawRisers(canvas, seconds, false);
    }
}

}  // namespace hairpin::screens
