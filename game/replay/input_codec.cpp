#include "game/replay/input_codec.hpp"

namespace hairpin::replay {

void writeInputs(ByteWriter& out, const std::vector<InputRun>& runs) {
    out.count(runs.size());
    for (const InputRun& run : runs) out.integer(run.ticks);
    for (const InputRun& run : runs) out.u16(run.input.bits());
}

std::vector<InputRun> readInputs(ByteReader& in, int ticks) {
    std::vector<InputRun> runs(in.count("the number of inputs", ticks));
    for (InputRun& run : runs) {
        run.ticks = in.integer("the length of an input", 1, ticks);
        if (!in.ok()) return {};
        ticks -= run.ticks;
    }
    if (ticks != 0) in.fail("a player's inputs end before the race does");
    for (InputRun& run : runs) run.input = sim::Input::fromBits(in.u16());
    return runs;
}

}  // namespace hairpin::replay
