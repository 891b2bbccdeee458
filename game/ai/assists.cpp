#include "game/ai/assists.hpp"

#include "game/ai/car_control.hpp"

namespace hairpin::ai {

sim::Input assist(sim::Input input, Assists assists, const sim::Car& car, const road::Road& road,
                  const RacingPlan& plan) {
    sim::Input::Controls controls = input.controls();
    if (assists.throttle && controls.brake == 0) controls.throttle = 1;
    if (assists.slide && needsSlide(car, road)) controls.slide = true;
    if (assists.brake) {
        const double excess = car.speed - std::min(plan.speedAt(car.distance), savingSpeed(car, road));
        controls.throttle = std::min(controls.throttle, road::ramp(excess, 0.3, -0.3));
        controls.brake = std::max(controls.brake, road::ramp(excess, 0.6, 2.0));
    }
    return sim::Input(controls);
}

}  // namespace hairpin::ai
