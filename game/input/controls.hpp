#pragma once

#include <array>
#include <bitset>

#include "game/input/event.hpp"
#include "game/sim/input.hpp"

namespace hairpin::input {

/// Turns key events into a driver's input. Events are used instead of polling, which misses quick taps.
class Controls {
public:
    void handle(const Event& event);
    /// The input for the next tick. A key that was pressed and released since the last one still counts in it.
    sim::Input take();

private:
    std::bitset<kKeyCount> held_;
    std::bitset<kKeyCount> tapped_;
};

}  // namespace hairpin::input
