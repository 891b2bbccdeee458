#pragma once

#include <span>
#include <vector>

#include "game/replay/replay.hpp"

namespace hairpin::replay {

/// A replay's inputs, laid out so that any tick's can be looked up.
class InputTape {
public:
    explicit InputTape(const Replay& replay);

    /// Those that take the race on from this tick, one for each player.
    std::span<const sim::Input> at(int tick) const { return std::span(inputs_).subspan(tick * players_, players_); }

private:
    std::size_t players_ = 0;
    std::vector<sim::Input> inputs_;
};

}  // namespace hairpin::replay
