#include "game/replay/input_tape.hpp"

namespace hairpin::replay {

InputTape::InputTape(const Replay& replay) {
    for (const modes::Entrant& entrant : replay.config.grid) players_ += entrant.player ? 1 : 0;
    inputs_.resize(players_ * replay.ticks);
    std::size_t seat = 0;
    for (std::size_t car = 0; car < replay.cars.size(); ++car) {
        if (!replay.config.grid[car].player) continue;
        std::size_t slot = seat++;
        for (const InputRun& run : replay.cars[car].inputs) {
            for (int i = 0; i < run.ticks; ++i, slot += players_) inputs_[slot] = run.input;
        }
    }
}

}  // namespace hairpin::replay
