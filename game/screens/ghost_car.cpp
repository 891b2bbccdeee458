#include "game/screens/ghost_car.hpp"

namespace hairpin::screens {

void showGhost(App& app, RacePresenter& presenter, const modes::Contest& contest, const replay::Ghost& ghost,
               gfx::Color paint) {
    constexpr float kGhostOpacity = 0.5F;
    const sim::Car& car = contest.race().carSlots[contest.players().front()];
    if (car.finished) return;

    const auto pose = ghost.at(std::max(0.0, presenter.time() - car.lapStart(car.lap)));
    if (!pose) return;
    const double distance = car.lap * contest.road().length() + pose->distance;
    // It fades where it would hide the player's own car.
    const auto clear = static_cast<float>(road::ramp(distance - car.distance, -2.0, 9.0));
    presenter.animator().addVehicle(
        {.model = &app.garage.bodyOfCar(ghost.entrant().car),
         .distance = distance,
         .offset = pose->offset,
         .pose = {.yaw = static_cast<float>(0.012 * pose->sidewaysSpeed + 0.5 * pose->slide),
                  .lift = static_cast<float>(pose->height)},
         .look = {.paint = paint,
                  .opacity = kGhostOpacity * (0.3F + 0.7F * clear),
                  .braking = pose->braking,
                  .flame = pose->boosting ? 1.0F : 0}});
}

}  // namespace hairpin::screens
