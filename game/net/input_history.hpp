#pragma once

#include <array>
#include <optional>

#include "game/sim/handling.hpp"
#include "game/sim/input.hpp"

namespace hairpin::net {

/// One player's inputs by tick, over a window of two seconds that moves along with them.
class InputHistory {
public:
    static constexpr int kTicks = sim::ticksIn(2);

    void set(int tick, sim::Input input) { slots_[tick % kTicks] = {tick, input}; }
    std::optional<sim::Input> at(int tick) const {
        const Slot& slot = slots_[tick % kTicks];
        return slot.tick == tick ? std::optional(slot.input) : std::nullopt;
    }

private:
    struct Slot {
        int tick = -1;
        sim::Input input;
    };

    std::array<Slot, kTicks> slots_{};
};

}  // namespace hairpin::net
