#pragma once

#include "game/ai/test_driver.hpp"
#include "game/screens/race_presenter.hpp"

namespace hairpin::screens {

/// A race that drives itself and looks as it would if played.
class Demonstration {
public:
    /// On a tour it takes `route`, or keeps left.
    Demonstration(App& app, const std::shared_ptr<const world::Scene>& scene, const modes::RaceConfig& config,
                  const road::Road* route = nullptr);

    /// Drives on for some ticks, as one frame.
    void advance(int ticks);
    /// Drives on until the player's car has come to a distance.
    void advanceTo(double distance);

    const sim::Car& playerCar() const { return contest_.race().carSlots[contest_.players().front()]; }
    const modes::Contest& contest() const { return contest_; }
    RacePresenter& presenter() { return presenter_; }

private:
    modes::Contest contest_;
    ai::TestDriver driver_;
    RacePresenter presenter_;
};

}  // namespace hairpin::screens
