#include "game/screens/demonstration.hpp"

#include "game/modes/simulation.hpp"

namespace hairpin::screens {

Demonstration::Demonstration(App& app, const std::shared_ptr<const world::Scene>& scene,
                             const modes::RaceConfig& config, const road::Road* route)
    : contest_(scene->course, config),
      driver_(ai::DriverKind::Ai, route != nullptr ? *route : scene->road(), playerCar().handling),
      presenter_(app, scene, contest_, Showing::Silent) {}

void Demonstration::advance(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        const sim::Input input = driver_.drive(contest_.race(), contest_.players().front());
        contest_.tick({&input, 1});
        presenter_.noteTick();
    }
    presenter_.present(ticks * sim::kTickSeconds, 1);
}

void Demonstration::advanceTo(double distance) {
    // Only the last few seconds leave any smoke or sway to be seen.
    constexpr double kAnimatedMetres = 250;
    constexpr int kLongStep = 60;
    while (playerCar().distance < distance && !contest_.playersFinished() &&
           modes::gettingSomewhere(playerCar(), contest_.race())) {
        advance(distance - playerCar().distance > kAnimatedMetres ? kLongStep : 1);
    }
}

}  // namespace hairpin::screens
