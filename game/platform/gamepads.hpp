#pragma once

#include "game/input/pad_tracker.hpp"

namespace hairpin::platform {

/// Reads the pads' state instead of SFML's events for them, which leave out pads that are older than the window.
class Gamepads {
public:
    /// The state is as fresh as the window's last poll for events.
    std::optional<input::Event> nextEvent();

private:
    input::PadTracker tracker_;
};

}  // namespace hairpin::platform
