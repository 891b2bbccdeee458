#include "game/screens/local_drivers.hpp"

#include "game/ai/assists.hpp"

namespace hairpin::screens {

std::optional<input::Action> LocalDrivers::handle(const input::Event& event) {
    const std::optional<input::Action> action = controls_.pressed(event);
    controls_.handle(event);
    if (action == input::Action::Radio) app_.nextStation();
    return action;
}

sim::Input LocalDrivers::assisted(sim::Input input, const modes::Contest& contest, const sim::Race& race,
                                  int car) const {
    return assist(input, app_.profile.settings.assists, race.carSlots[car], contest.road(), contest.planOf(car));
}

std::span<const sim::Input> LocalDrivers::drive(const modes::Contest& contest) {
    int seat = 0;
    for (const int car : contest.players()) {
        inputs_.at(seat) = assisted(pressed(seat), contest, contest.race(), car);
        ++seat;
    }
    return std::span(inputs_).first(seat);
}

}  // namespace hairpin::screens
