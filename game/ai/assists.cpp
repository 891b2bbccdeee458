#include "game/ai/assists.hpp"

#include "game/ai/car_control.hpp"

namespace hairpin::ai {
namespace {

/// A little is kept in hand for a player who turns in late or from the middle of the road.
constexpr double kAssistedSlideShare = 0.7;

}  // namespace

sim::Input assist(sim::Input input, Assists assists, const sim::Car& car, const road::Road& road,
                  const RacingPlan& plan, bool started) {
    sim::Input::Controls controls = input.controls();
    // On the grid the throttle is left to the player, who can still time a launch with it.
    if (assists.throttle && started && controls.brake == 0) controls.throttle = 1;
    const bool steersAway = controls.steer * road.curvatureAt(car.distance) < 0;
    if (assists.slide && !steersAway && needsSlide(car, road)) controls.slide = true;
    if (assists.brake) {
        const double planned = plan.speedAt(car.distance, assists.slide || controls.slide ? kAssistedSlideShare : 0);
        const double excess = car.speed - std::min(planned, savingSpeed(car, road));
        controls.throttle = std::min(controls.throttle, throttleFor(excess));
        controls.brake = std::max(controls.brake, brakeFor(excess));
    }
    return sim::Input(controls);
}

}  // namespace hairpin::ai
