#pragma once

#include <array>
#include <optional>
#include <span>

#include "game/input/controls.hpp"
#include "game/modes/contest.hpp"
#include "game/screens/app.hpp"
#include "game/screens/race_presenter.hpp"

namespace hairpin::screens {

/// The people who drive at this machine: their keys and pads, and the assists that they have chosen.
class LocalDrivers {
public:
    LocalDrivers(App& app, int seats) : app_(app), controls_(app.profile.settings.bindings, seats), seats_(seats) {}

    /// Keeps track of the controls, works the radio and the cameras, and says what else the event begins.
    std::optional<input::Action> handle(const input::Event& event);
    bool holding(input::Action action) { return controls_.held(action); }
    /// What a seat has pressed since the last call.
    sim::Input pressed(int seat) { return controls_.take(seat); }
    /// The same with the assists, for a car of the contest as it is in `race`.
    sim::Input assisted(sim::Input input, const modes::Contest& contest, const sim::Race& race, int car) const;
    /// One tick's input for each of the contest's players. Valid until the next call.
    std::span<const sim::Input> drive(const modes::Contest& contest);
    /// Each seat's camera, for the presenter.
    RaceViews views() const;

private:
    void changeCamera(const input::Event& event);

    App& app_;
    input::Controls controls_;
    int seats_;
    std::array<std::optional<content::CameraKind>, modes::kMaxLocalPlayers> ownCameras_;
    std::array<sim::Input, modes::kMaxLocalPlayers> inputs_;
};

}  // namespace hairpin::screens
