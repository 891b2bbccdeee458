#pragma once

#include <array>
#include <bitset>
#include <deque>
#include <optional>

#include "game/input/event.hpp"

namespace hairpin::input {

/// One look at a gamepad.
struct PadReading {
    std::bitset<kPadButtonCount> buttons;
    std::array<float, kAxisCount> axes{};
    const PadModel* model = nullptr;
};

/// Turns readings of the driver's devices into events, and gives each pad that appears the lowest free index.
class PadTracker {
public:
    /// `device` is below kPadCount. No reading means that nothing is plugged in there.
    void report(int device, const std::optional<PadReading>& reading);
    std::optional<Event> nextEvent();
    /// Of the pad that is plugged in there.
    int indexOf(int device) const { return devices_.at(device).value().index; }

private:
    struct Pad {
        int index = 0;
        PadReading last;
        std::array<float, kAxisCount> rest{};
        bool hasMoved = false;

        void takeAsAtRest(const PadReading& reading);
    };
    Pad connect(const PadReading& reading);
    void compare(Pad& pad, const PadReading& reading);

    std::array<std::optional<Pad>, kPadCount> devices_;
    std::deque<Event> events_;
};

}  // namespace hairpin::input
