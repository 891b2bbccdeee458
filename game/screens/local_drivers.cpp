#include "game/screens/local_drivers.hpp"

#include "game/ai/assists.hpp"

namespace hairpin::screens {

std::optional<input::Action> LocalDrivers::handle(const input::Event& event) {
    const std::optional<input::Action> action = controls_.pressed(event);
    controls_.handle(event);
    if (action == input::Action::Radio) app_.nextStation();
    if (action == input::Action::Camera) changeCamera(event);
    return action;
}

/// In split screen a pad changes its own seat's, for this race. The key is shared, and changes everyone's.
void LocalDrivers::changeCamera(const input::Event& event) {
    if (seats_ > 1 && event.kind != input::EventKind::KeyDown) {
        const content::CameraKind next = nextCamera(views().at(event.pad).camera);
        ownCameras_.at(event.pad) = next;
        return app_.announceCamera(next, "Player " + std::to_string(event.pad + 1) + "'s camera");
    }
    ownCameras_ = {};
    app_.chooseCamera(nextCamera(app_.camera()));
    app_.settingsChanged();
    app_.announceCamera(app_.camera());
}

RaceViews LocalDrivers::views() const {
    RaceViews all;
    for (int seat = 0; seat < std::ssize(all); ++seat)
        all[seat] = {ownCameras_[seat].value_or(app_.camera()), controls_.held(input::Action::LookBack, seat)};
    return all;
}

sim::Input LocalDrivers::assisted(sim::Input input, const modes::Contest& contest, const sim::Race& race,
                                  int car) const {
    return assist(input, app_.profile.settings.assists, race.carSlots[car], contest.road(), contest.planOf(car),
                  race.started());
}

std::span<const sim::Input> LocalDrivers::drive(const modes::Contest& contest) {
    int seat = 0;
    for (const int car : contest.players()) {
        inputs_.at(seat) = assisted(pressed(seat), contest, contest.race(), car);
        app_.feel(contest.race(), car, seat, seats_);
        ++seat;
    }
    return std::span(inputs_).first(seat);
}

}  // namespace hairpin::screens
