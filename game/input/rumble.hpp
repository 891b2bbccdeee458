#pragma once

#include <array>
#include "game/input/event.hpp"
#include "game/sim/race.hpp"

namespace hairpin::input {

/// What the driver of a car feels in this tick.
Rumble rumbleOf(const sim::Race& race, int car);

/// Each pad's rumble, which dies away by itself, so that a pause or a menu stops it.
class Rumbles {
public:
    void shake(int pad, Rumble rumble);
    void update(double seconds);
    const std::array<Rumble, kPadCount>& ofPads() const { return pads_; }

private:
    std::array<Rumble, kPadCount> pads_{};
};

}  // namespace hairpin::input
