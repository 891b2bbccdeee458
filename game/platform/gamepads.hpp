#pragma once

#include <memory>
#include <optional>
#include <span>
#include "game/input/event.hpp"

namespace hairpin::platform {

/// Pads and wheels, through SDL, whose mappings give every pad that it recognises the same numbering.
class Gamepads {
public:
    /// If SDL can't start, there are just no pads.
    Gamepads();
    ~Gamepads();

    std::optional<input::Event> nextEvent();
    /// In the order of the pads' indices. It stops by itself unless it is renewed.
    void rumble(std::span<const input::Rumble, input::kPadCount> pads);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace hairpin::platform
